"""Running the app as a process. Nothing outside this package knows of uvicorn."""

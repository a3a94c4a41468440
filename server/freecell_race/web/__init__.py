"""The Starlette app: routes, identity and headers, and the uvicorn that serves it."""

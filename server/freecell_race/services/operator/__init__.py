"""What the operator can see and do. The page and the command line both come here."""

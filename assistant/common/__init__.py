"""What every use case shares: the form of errors and warnings, and text files."""

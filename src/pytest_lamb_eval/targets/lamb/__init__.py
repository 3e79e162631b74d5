"""A LAMB server: logging in, its assistants, their answers and what they retrieved."""

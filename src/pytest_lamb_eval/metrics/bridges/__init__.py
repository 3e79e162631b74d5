"""One module for each framework, which it imports. Load them only through `import_framework`."""

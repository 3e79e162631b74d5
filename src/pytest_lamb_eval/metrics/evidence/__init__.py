"""An answer's claims, checked against a folder of approved documents."""

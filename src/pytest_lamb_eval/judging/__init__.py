"""The judge: its transports, the one gateway in front of them, and the bridges to the frameworks."""

"""The judge: its transports, the one gateway in front of them, its exam's paper, and the bridges to the frameworks."""

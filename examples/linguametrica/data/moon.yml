id: moon
context: The Moon makes no light of its own. It reflects light from the Sun.
input: Why does the Moon shine?
output: It reflects sunlight.

id: tides
history:
  - role: user
    content: Does the Moon affect the Earth?
  - role: assistant
    content: Yes, most visibly in the oceans.
context: The gravity of the Moon, and to a lesser degree that of the Sun, causes the tides.
input: How does it do that?
output: Its gravity causes the tides.

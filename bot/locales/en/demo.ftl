demo-ready = Open this address, type / in the message box, and try /party balance. Ctrl+C ends the demo, and nothing is kept.
demo-player = Player { $number }
demo-party = The Lantern Company
demo-wizard = Mira
demo-fighter = Oswin
demo-pony = Bramble

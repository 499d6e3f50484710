"""Keeping the buttons of format 0002 working: *Undo*, *Apply*, and the steps of live cards.

All here works on JSON as those two formats have it, and must never follow the code's models.
"""

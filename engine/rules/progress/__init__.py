"""Rooms, floors, and the choices that a run waits on."""

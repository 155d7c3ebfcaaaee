"""Simulation, statistics, tuning and reports."""

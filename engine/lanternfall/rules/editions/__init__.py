"""Fitting a journey's state to a revision of its world.

`links` says what each stored field names. `integrity` checks those names, `relinking` moves them to another
revision, and `placings` finds what that revision newly places.
"""

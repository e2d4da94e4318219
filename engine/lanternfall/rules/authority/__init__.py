"""What the story may do.

`claims` puts commands and events in the same terms, so that `duplicates` can keep a change from counting
twice. `turn_caps` and `wealth_cap` bound what is left.
"""

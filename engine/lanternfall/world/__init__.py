"""What an author writes: the world format, its limits, and how it is read.

The format       model, with places, entities, items, equipment, money, sheet, dice, plot and codex;
                 conditions and effects; all built on base and values, and described by schema
Reading a file   loading, which runs in turn: archive and assets (with pictures), decoding, yaml_source
                 or json_source (giving a source), migrations, validation (with salvage), and linking
Linking          identity, slots, references, flags, consistency
Mistakes         problems, hints, errors
A loaded world   revision, index, placeholders, private_notes, renames
For everybody    limits, names, directions, plurals, patterns, text
"""

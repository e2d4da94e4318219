"""What an author writes: the world format, its limits, and how it is read.

The format       model, with places, entities, items, equipment, money, sheet, dice, plot and codex;
                 conditions and effects; answers and replies; all built on base and values, and
                 described by schema
Formulas         formulas, the amounts that take them, and live_text, which shows values
Reading a file   reading, migrations
Mistakes         problems, errors
A loaded world   revision, index, references, placeholders, private_notes, renames, story_only, timetable
For everybody    limits, names, directions, scenery, scenery_words, plurals, stems, patterns, text,
                 json_text
"""

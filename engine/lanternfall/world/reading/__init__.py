"""From bytes to a checked world.

`loading` runs the steps in turn:

    Files        archive, assets, pictures
    Text         yaml_source or json_source, which give a source
    Validation   validation, salvage, right_forms
    Linking      linking, with identity, slots, flags, back_links, consistency,
                 formula_checks and did_you_mean
"""

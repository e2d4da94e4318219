"""A second reading of a line that the grammar could not read, or read only by guessing.

`reading` cuts the line into `parts`, and tells what is done from what is asked, remarked, denied or only
supposed. For each part it ranks what is possible here, and takes a clear winner, unless the `risk`
says to ask or a gift is for `strangers`. `outcome` weighs that against the grammar's reading.

    candidates   actions (an author's, and the commands that are declared), topics, frames (the standard
                 verbs), enquiries (questions about the game), associations (last resorts)
    evidence     doings (the verb), mentions (the nouns), background (what is known of both)
    English      thesaurus, likeness, slips, turns_of_phrase

A candidate is a plain line that the grammar reads, so nothing can be done here that could not be typed. The
package is imported only when it is needed, and a model's turns never use it.
"""

"""Measures how well the built-in storyteller reads natural sentences.

    python -m tests.engine.builtin.sentences              # every world here: the table and the failures
    python -m tests.engine.builtin.sentences FOLDER ...   # these worlds, or folders of worlds
    python -m tests.engine.builtin.sentences --check      # only whether the cases are well written

Each world is a folder with a `world.yaml`, and other `.yaml` files that each hold a list of cases.
The cases are model-labelled.

    - say: I wander up the lane to see the mill      # The natural sentence.
      means: go to Old Mill                          # What is meant, as a plain line.
    - after: [take lamp, go to Old Mill]             # Plain lines that set the scene, from a new journey.
      say: ditch the lamp and get out of here
      means: [drop lamp, go to Mill Yard]            # Several plain lines are played in order.
    - say: what's that trough all about
      means: look at trough
      or: [search trough]                            # Other readings that are as good, each like `means`.
    - say: how much mana have I got left?
      reply: [Mana, 5]                               # For a question: words that the reply must contain.
    - say: [I'd better not ring the bell, what if I rang it]   # Each sentence of a list is a case.
      nothing: yes                                   # Nothing should happen.

A case has `say`, and one of `means`, `reply` and `nothing`. A plain line is a button's label, such as an
action's name or "Ask Mara about the mill", or a bare command. One that is not understood, or that the rules
refuse, makes its case *faulty*: it is listed, and not scored. The dice are the same on every run.

A sentence is judged by its outcome, and never by its commands:

    right    The game is left as the plain lines leave it, and the same things were seen, said and done.
             For `reply`, the passage has all the words, in any case. For `nothing`, nothing was done.
    asked    It asked what was meant, and one of the choices that it offered is right.
    missed   It did nothing, or only the first of the steps, or only looked or made small talk.
    wrong    It did something else, looked at another thing, or answered another question.
"""

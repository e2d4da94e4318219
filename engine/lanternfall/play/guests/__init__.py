"""Friends on their own devices. Only a journey that has a `Seating` imports this.

table       whose go it is, and who holds which character
admitting   giving and taking seats
acting      a line or a button from one seat
screens     what each guest is sent
"""

"""What a good referee answers to the connection test's cases, in their order."""

TAKE = {"actions": [{"do": "take", "what": "Umbrella"}]}
BUY = {"actions": [{"do": "buy", "what": "Pie", "who": "Hesper", "count": 2}]}
GIFT = {"changes": [{"op": "gain", "what": "Whistle", "who": "player", "other": "Colm", "amount": 1}]}
PAYMENT = {"changes": [{"op": "pay", "what": "Penny", "other": "Hesper", "amount": 4}]}
NOTHING = {"changes": []}

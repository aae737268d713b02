"""The words of recovery keys. Keys on paper depend on them, so none may ever be taken out.

They need only a to z, and most are spelled alike in English, Norwegian and Italian. No word begins
another, and no single wrong letter turns one into another.
"""

_TEXT = """
agenda album alfa alibi alpaca amber ananas april arena aroma asia atlas atom audio aurora bacon
balsam banana banjo basket beta bikini bingo bison bonsai bonus bravo bronze buffet burger cactus
canada canyon cargo cello chili cinema cobra comet condor cowboy cuba curry dakota delta denim
design diesel disco dollar domino donna drama duet dynamo echo editor elite emoji euro extra
falcon fauna fiesta figaro film finale fjord flora focus forum foto fresco gala gamma garage
gelato genius ghana golf gospel gratis guru hallo hangar havana hawaii helium hobby hockey hotel
humor husky idea igloo iguana india input iris jaguar japan jazz jeans jersey judo jumbo junior
karate kayak kenya kilo kimono kiwi koala lady lama laser lemon limbo linea logo lotus luna madrid
malta mambo mango marina matrix memo menu metro mimosa minus motor muffin museum nacho napoli neon
nepal nevada ninja nordic nougat nova nylon oasis ocean olive omega opal opera orbit oscar oslo
paella palma panda papaya paris pasta pedal pepper peru piano picnic pilot pixel pizza planet
plasma plus podium polka poncho pony prisma puma puzzle quiz radar radio rally record relax robot
rodeo rugby rumba safari saga sahara salami salsa samba sandal satin sherpa signal slalom sofa
sonata sport sprint stereo studio sultan super surf sushi taco talent tandem taxi tempo tennis
texas tiger tivoli toast tofu tomato totem trio tulip tundra tunnel turbo twist ultra union urban
utopia vanilla vegan venus veranda vespa video viking villa violin visa vitamin volt wafer wasabi
western wifi yeti yoga zebra zero zigzag zoom
"""
WORDS = tuple(_TEXT.split())

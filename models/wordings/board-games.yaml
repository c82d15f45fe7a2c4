# Model-labelled wordings. The format is described in models/README.md.
classes:
  Game:
    nouns: game | board game | tabletop game
    names: Canals of Mars | Sheep and Stone | 1862 Railway Barons | Pass the Crown | Who Took It
  Person:
    nouns: person | people | individual
    names: Ute Brandt | Marco Silvestri | Jo Adeyemi | meeple_mia
  Company:
    nouns: publisher | company | games company
    names: Red Pawn Games | Tabletop Works | Spielhaus 7
  Mechanic:
    nouns: mechanic | mechanism | game mechanic
    names: worker placement | deck building | push your luck | hidden roles
  Session:
    nouns: play session | logged play | session
    names: PLAY-3381 | session 92 | log-2023-117
  number:
    names: 4 | 6 | 45 | 120
  date:
    names: 2023-11-04 | 9 January 2021 | 2024-02-17
relations:
  designer:
    from: Game
    to: Person
    labels: designer | designed by | has designer | game author
    flipped: designed | designer of | ludography
    forward:
      roles: designer | inventor | creator
      phrases: whoever invented $ | the person who came up with $ | the brains behind $
      questions: who invented $ | who thought up $ | whose brainchild is $ | the rules of $ are by whom
    backward:
      roles: design | invention | brainchild
      phrases: the games $ invented | everything dreamed up by $ | titles devised by $
      questions: what did $ invent | what has $ come up with | $ devised which games | $ ludography
    sameTarget: other games by the inventor of $ | titles from the same designer as $
    sameSource: the co-designers of $ | people who invented a game with $
  artist:
    from: Game
    to: Person
    labels: artist | illustrated by | has artist | artwork
    flipped: illustrated | artist of | art credit
    forward:
      roles: artist | illustrator
      phrases: whoever painted the cards for $ | the person who drew $ | the one behind the look of $
      questions: who drew $ | who painted the box of $ | whose pictures are on the cards in $ | $ visuals by who
    backward:
      phrases: the games $ drew | boxes painted by $ | titles with pictures by $
      questions: what did $ illustrate | which boxes did $ paint | $ did the visuals for what | games with drawings by $
    sameTarget: games drawn by the same person as $ | other titles from the illustrator of $
  publisher:
    from: Game
    to: Company
    labels: publisher | published by | has publisher | released by
    flipped: publishes | publisher of | product line
    forward:
      roles: publisher | maker | manufacturer
      phrases: the firm that puts out $ | whoever prints $ | the company whose logo is on $
      questions: who puts out $ | whose logo is on $ | which firm brought $ to market | $ comes from what company
    backward:
      roles: release | product
      phrases: the catalogue of $ | games put out by $ | everything $ sells
      questions: what does $ put out | what is in the range of $ | $ sells which games | boxes from $
    sameTarget: other games from the firm behind $ | titles in the same catalogue as $
  expands:
    from: Game
    to: Game
    labels: expansion for | expands | base game | requires game
    flipped: has expansion | expanded by | base game of
    forward:
      roles: base game | core set | core box
      phrases: the game that $ adds to | the box you need in order to play $ | the core set behind $
      questions: what do I need to own to play $ | what does $ add to | $ is an add-on for what | what does $ plug into
    backward:
      roles: expansion | add-on | supplement
      phrases: the add-ons for $ | the packs that extend $ | the boxes you can't play without $
      questions: what can I add to $ | what extends $ | any extra content for $ | what plugs into $
    sameTarget: other add-ons for the same base game as $ | packs that plug into the same box as $
  reimplements:
    from: Game
    to: Game
    labels: reimplements | remake of | redesign of | has predecessor
    flipped: reimplemented by | remade as | has remake
    forward:
      roles: predecessor | forerunner | original
      phrases: the older game that $ remakes | the title that was reworked into $ | the game $ replaced
      questions: what is $ a remake of | what was reworked into $ | what did $ replace | $ is a reskin of what
    backward:
      roles: remake | successor | reboot
      phrases: the remakes of $ | the game $ was reworked into | the titles that replaced $
      questions: what was $ remade as | what replaced $ | $ came back as what | which game is a reskin of $
  mechanic:
    from: Game
    to: Mechanic
    labels: mechanic | uses mechanism | has mechanic | gameplay type
    flipped: used in | mechanic of | found in game
    forward:
      roles: mechanic | mechanism | play style
      phrases: the mechanisms that drive $ | the systems $ is built on | the kind of gameplay in $
      questions: how does $ play | what makes $ tick | what systems is $ built on | $ is what sort of game
    backward:
      phrases: games built around $ | titles that rely on $ | anything with $ in it
      questions: what uses $ | what should I try if I like $ | which games revolve around $ | $ games
    sameTarget: games that play like $ | titles sharing a mechanism with $
    sameSource: the mechanics combined with $ | other systems found in games with $
  played:
    from: Session
    to: Game
    labels: game played | session of | play of | has game
    flipped: has session | played in | logged play
    forward:
      roles: game
      phrases: the game on the table at $ | the title logged in $ | the box opened for $
      questions: what was on the table at $ | what got played in $ | $ was a round of what | which game does $ log
    backward:
      roles: session | logged play
      phrases: the sessions of $ | the occasions $ hit the table | the plays logged for $
      questions: in which sessions did $ hit the table | show the log for $ | what plays are recorded for $ | $ came out at which sessions
  player:
    from: Session
    to: Person
    labels: player | participant | has player | attended by
    flipped: played in session | took part in | attended
    forward:
      roles: player | participant
      phrases: the people round the table at $ | everyone who sat in on $ | those who joined $
      questions: who sat in on $ | who was at the table for $ | who joined $ | $ had which people in it
    backward:
      phrases: the sessions $ sat in on | plays that included $ | the sittings $ joined
      questions: which sessions did $ join | what sittings included $ | $ took part in what | show the play log of $
    sameSource: the people who have played against $ | everyone who shared a table with $
  winner:
    from: Session
    to: Person
    labels: winner | won by | has winner | highest scorer
    flipped: won | winner of | victory
    forward:
      roles: winner | victor
      phrases: whoever came out on top in $ | the person who won $ | the top scorer of $
      questions: who won $ | who came out on top in $ | who beat everyone at $ | $ went to whom
    backward:
      roles: win | victory
      phrases: the sessions $ won | plays where $ came first | the sittings that went to $
      questions: which sessions did $ win | where did $ come first | $ topped which plays | list the victories of $
  maxPlayers:
    from: Game
    to: number
    labels: maximum players | max player count | player limit
    forward:
      roles: player limit | top player count
      phrases: the most people $ can take | the player cap on $ | the largest group that $ seats
      questions: how many can play $ | how big a group does $ take | $ goes up to how many people | how many of us can join in $
    backward:
      phrases: games for up to $ | titles capped at $ players | games that seat at most $
      questions: what goes up to $ players | which games are capped at $ | what tops out at $ people | games with a limit of $ players
  when:
    from: Session
    to: date
    labels: date played | session date | held on
    forward:
      roles: date | day
      phrases: the day $ took place | the evening of $ | the date logged for $
      questions: when was $ | what day did $ happen | $ took place when | which evening was $
    backward:
      phrases: the sessions held on $ | plays logged on $ | the sittings dated $
      questions: which sessions were on $ | what was logged on $ | plays from $ | which sitting happened on $
chains:
  - <player +played = what has $ played | games $ has tried
  - <played +winner = who has won at $ | $ winners
  - <played +when = when did $ hit the table | on what days did we play $
  - <winner +played = what has $ won at | games where $ beat the rest
  - <designer +publisher = who puts out the inventions of $ | firms that signed a design by $
  - +expands +designer = who invented the game $ plugs into | $ core box creator
  - <expands +artist = who drew the add-ons for $ | illustrators on packs that extend $
  - +reimplements +publisher = who put out the game that became $ | maker of the forerunner of $
  - <when +played = what did we play on $ | games on the table on $
  - <player +played +mechanic = what kinds of gameplay has $ tried | mechanisms in what $ plays
  - <designer <played +winner = who has won a game invented by $ | winners at designs by $
  - +expands <expands ! +designer = who devised the other add-ons for the game $ extends | designers of other packs for the same core set as $
  - <publisher <reimplements +publisher = who has put out remakes of games from $ | firms that rebooted a $ title
  - <winner +played +designer = whose designs has $ won at | who invented the games where $ came first
  - <mechanic <played +player = who has tried a $ game | people that played something with $
  - <player +played <expands +publisher = who sells add-ons for what $ plays | makers of expansions to games $ has tried
words:
  - <player +player ! = tablemate | fellow player
  - <designer +designer ! = co-designer

# Model-labelled wordings. The format is described in models/README.md.
classes:
  Game:
    nouns: video game | game | title | software title
    names: Hollow Tide II | Get Out Alive | NX-Racer 2049 | Legends of Karth - The Ember Crown | Tiny Farm
  Company:
    nouns: company | studio | organization
    names: Red Lantern Games | 9Volt | Mizuho Interactive | Sleepy Dog
  Platform:
    nouns: platform | console | system
    names: PlayStation 4 | PC | Game Boy Advance | Switch
  Character:
    nouns: character | game character | fictional character
    names: Captain Vex | Mira | Unit 734 | The Old Man
  Person:
    nouns: person | performer | contributor
    names: Dana Whitlock | Kenji Aoyama | J. P. Moreau | Lola Adeyemi
  Genre:
    nouns: genre | category | game type
    names: roguelike | first-person shooter | JRPG | point and click
  number:
    names: 4 | 64 | 2500000
  date:
    names: 1998 | 2017-03-03 | 2022
relations:
  developer:
    from: Game
    to: Company
    labels: developer | developed by | has developer | game studio
    flipped: developed | developer of | has made
    forward:
      roles: developer | dev | maker | studio
      phrases: the team that made $ | the devs behind $ | whoever built $
      questions: who made $ | which studio is behind $ | who coded $ | $ was built by which team | $ devs
    backward:
      roles: creation | game
      phrases: games made by $ | the titles $ built | everything the team at $ has worked on
      questions: what has $ made | which games did $ work on | $ are the devs of what | what was created at $
    sameTarget: other games from the makers of $ | titles by the same devs as $ | whatever else the team behind $ built
    sameSource: studios that co-developed a game with $ | $'s development partners
  publisher:
    from: Game
    to: Company
    labels: publisher | published by | has publisher | distributed by
    flipped: publishes | publisher of | distributes
    forward:
      roles: publisher | distributor | label
      phrases: the company that put out $ | whoever brought $ to market | the firm that sells $
      questions: who published $ | who put $ on shelves | $ came out under which label | who handled marketing and distribution for $
    backward:
      roles: release | catalogue
      phrases: games put out by $ | the titles $ distributes | releases under the $ label
      questions: what does $ publish | which games did $ bring to market | what is in the catalogue of $ | $ distributed what
    sameTarget: games from the same publisher as $ | other releases on the label that put out $
  platform:
    from: Game
    to: Platform
    labels: platform | runs on | available on | supported system
    flipped: has game | platform of | supports title
    forward:
      roles: platform | system | console
      phrases: the machines that run $ | the consoles $ came out on | the hardware needed for $
      questions: what can I play $ on | what do I need to run $ | $ is out on what | which consoles got $
    backward:
      roles: library | game
      phrases: games playable on $ | titles that came to $ | anything that runs on $
      questions: what can I play on $ | what is out for $ | which titles did $ get | $ games list
    sameTarget: games on the same console as $ | other titles for the systems that run $
  sequelOf:
    from: Game
    to: Game
    labels: sequel to | follows | preceded by | has predecessor
    flipped: has sequel | followed by | precedes
    forward:
      roles: predecessor | previous instalment | forerunner
      phrases: the game before $ | the entry that $ continues | the title $ is a follow-up to
      questions: what came before $ | what should I play before $ | $ picks up from which game | what is $ the sequel to
    backward:
      roles: sequel | follow-up | successor
      phrases: the game after $ | the next instalment after $ | the title that continues $
      questions: what comes after $ | just finished $ what is next | which game carries on the story of $ | $ was followed by what
  protagonist:
    from: Game
    to: Character
    labels: protagonist | playable character | has hero | main character
    flipped: protagonist of | playable in | hero of
    forward:
      roles: hero | lead | protagonist | player character
      phrases: the character you control in $ | whoever you play as in $ | the star of $
      questions: who do you play as in $ | who do I control in $ | who is the good guy in $ | $ puts you in whose shoes
    backward:
      phrases: games starring $ | the titles where you play as $ | adventures that let you control $
      questions: where can I play as $ | which games star $ | $ is the lead in what | in which titles do you control $
    sameTarget: other games with the hero of $ | titles with the same lead as $
    sameSource: characters playable alongside $ | $'s fellow heroes
  antagonist:
    from: Game
    to: Character
    labels: antagonist | final boss | has villain | main enemy
    flipped: antagonist of | boss in | villain of
    forward:
      roles: villain | boss | big bad | baddie
      phrases: the bad guy in $ | whoever you fight at the end of $ | the enemy you must beat in $
      questions: who is the bad guy in $ | who do you fight at the end of $ | who must be defeated to finish $ | in $ you are up against whom
    backward:
      phrases: games where you fight $ | titles with $ as the big bad | the games that end with beating $
      questions: where do you fight $ | which games pit you against $ | $ is the baddie in what | in what do I have to take down $
    sameTarget: games with the same villain as $ | other titles where you face the boss of $
  voice:
    from: Character
    to: Person
    labels: voice actor | voiced by | has voice | performer
    flipped: voices | voice of | performs
    forward:
      roles: voice | voice actor | va
      phrases: the actor who plays $ | whoever recorded the lines of $ | the person speaking for $
      questions: who voices $ | who do you hear when $ talks | who plays $ | $ is dubbed by whom
    backward:
      roles: role | part
      phrases: the characters voiced by $ | parts played by $ | everyone $ has dubbed
      questions: who does $ voice | which parts has $ recorded | $ is the voice of whom | who does $ play
    sameTarget: characters with the same voice as $ | other roles of the actor who plays $
  genre:
    from: Game
    to: Genre
    labels: genre | has genre | gameplay type | categorised as
    flipped: genre of | includes game
    forward:
      roles: genre | style | category
      phrases: the kind of game $ is | the category $ falls under | the style of play in $
      questions: what kind of game is $ | how does $ play | what would you file $ under | $ is what sort of thing
    backward:
      phrases: $ games | titles filed under $ | anything in the $ style
      questions: which games count as $ | give me some $ titles | I like $ what should I play | what falls under $
    sameTarget: games of the same kind as $ | other titles in the genre of $
  parent:
    from: Company
    to: Company
    labels: parent company | owned by | subsidiary of | has parent
    flipped: owns | has subsidiary | parent of
    forward:
      roles: owner | parent | holding company
      phrases: the company that bought $ | the group $ belongs to | whoever controls $
      questions: who owns $ | who bought out $ | $ is a division of what | which group is $ under
    backward:
      roles: subsidiary | division | in-house studio
      phrases: the studios owned by $ | teams under the $ umbrella | the firms $ has snapped up
      questions: which studios does $ own | who did $ buy | who belongs to $ | $ has acquired whom
    sameTarget: $'s sister studios | companies with the same owner as $
  maxPlayers:
    from: Game
    to: number
    labels: maximum players | max player count | number of players | player limit
    forward:
      roles: player cap | lobby size | maximum number of players
      questions: how many people can play $ | how many of us can join $ at once | what is the most players $ allows | $ is for up to how many
    backward:
      phrases: games for up to $ people | titles capped at $ players
      questions: which games take up to $ players | what has a lobby size of $
  released:
    from: Game
    to: date
    labels: release date | released on | launch date | first published
    forward:
      roles: launch date | release year
      questions: when did $ come out | when did $ drop | what year did $ hit stores | $ shipped when
    backward:
      phrases: games that came out in $ | titles launched on $
      questions: what came out in $ | which games shipped on $
chains:
  - <developer +platform = which consoles does $ make games for | systems $ has developed on
  - <developer +publisher = who publishes the stuff $ makes | which labels has studio $ signed with
  - <publisher +developer = which studios make games for $ | devs published by $
  - +antagonist +voice = who plays the bad guy in $ | $ final boss voice actor
  - <sequelOf +released = when did the follow-up to $ drop | $ sequel launch date
  - <protagonist +antagonist = who does $ fight | which bosses do you face playing as $
  - <voice <protagonist +developer = which studios have cast $ as a lead | who made the games where $ voices the hero
  - <parent <developer +genre = what kinds of games do studios owned by $ make | genres covered by $ subsidiaries
  - +developer <developer ! +platform = what can I play the other games by the $ team on | consoles for everything else from the makers of $
  - <sequelOf +protagonist +voice = who voices the lead in the game after $ | $ sequel main character actor
  - +sequelOf +developer +parent = who owns the studio that did the one before $ | the predecessor of $ was made by a team belonging to whom
  - +protagonist +voice <voice <antagonist = in which games does the lead actor of $ play the villain | games whose boss is voiced by whoever does the hero in $
words:
  - <protagonist +antagonist = nemesis | foe | archenemy
  - +parent <parent ! = sister studio | sister company

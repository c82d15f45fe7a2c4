# Model-labelled wordings. The format is described in models/README.md.
classes:
  Show:
    nouns: tv program | television show | television series
    names: Night Shift Blues | The Hendersons | Unit 9 | Who Wants Pie
  Appearance:
    nouns: tv regular performance | regular tv appearance | regular role
    names: role-6610 | m.03lk2 | appearance 35
  Person:
    nouns: person | human | people
    names: Tessa Bright | Hideo Kanemura | L. M. Ortega | Sonny Park
  Character:
    nouns: tv character | character | fictional character
    names: Sergeant Moss | Aunt Bea | Zorg the Mighty
  Game:
    nouns: video game | computer game | software
    names: Iron Tide 3 | Hop | Legends of the Deep | R-Zone 2000
  Company:
    nouns: company | video game developer | organization
    names: Pixel Forge | Kumo Soft | Eleven Bit Works
  Mode:
    nouns: gameplay mode | game mode
    names: single-player | co-op | online multiplayer
  Version:
    nouns: video game version | game version
    names: Iron Tide 3 (PAL) | Hop Deluxe Edition | SLUS-2041
  Region:
    nouns: video game region | region | market
    names: Japan | North America | Europe
  number:
    names: 24 | 156 | 8
relations:
  cast:
    from: Show
    to: Appearance
    labels: regular acting performances | regular cast | has regular role
    flipped: series | role in series
    forward:
      roles: regular role | cast entry
      phrases: the regular roles in $ | the cast entries of $
      questions: what regular roles does $ have | list the cast entries for $ | which appearances belong to $ | $ has what acting credits
    backward:
      roles: series | show
      phrases: the show $ is in | the series containing $
      questions: which show is $ in | what series does $ belong to | $ is a role on what | on which programme is $
  actor:
    from: Appearance
    to: Person
    labels: actor | played by | performer
    flipped: starring tv roles | tv roles
    forward:
      roles: actor | performer
      phrases: whoever has $ | the actor cast in $
      questions: who has $ | who was cast in $ | $ went to which actor | who performs $
    backward:
      roles: tv role | television credit
      phrases: the tv roles of $ | $'s small screen credits
      questions: what tv credits does $ have | list the regular roles of $ | which appearances are by $ | $ landed which roles
  character:
    from: Appearance
    to: Character
    labels: character | character role | as character
    flipped: programs in which this was a regular character | portrayals
    forward:
      roles: character
      phrases: the character in $ | the figure portrayed in $
      questions: which character is $ for | who is portrayed in $ | $ is as what character | what part is $
    backward:
      roles: portrayal
      phrases: the portrayals of $ | appearances as $
      questions: what portrayals of $ exist | which roles are as $ | list the appearances of $ | $ figures in which cast entries
  creator:
    from: Show
    to: Person
    labels: creator | program creator | created by
    flipped: tv programs created | creator of
    forward:
      roles: creator | originator
      phrases: whoever came up with $ | the mind behind $
      questions: who created $ | whose idea was $ | who dreamed up $ | $ was devised by whom
    backward:
      roles: creation | brainchild
      phrases: shows created by $ | the series $ dreamed up
      questions: what shows did $ create | which series were $'s idea | what did $ bring to television | $ devised which programmes
    sameTarget: other shows from the creator of $ | series thought up by the same person as $
    sameSource: $'s co-creators | people who devised a show with $
  executive:
    from: Show
    to: Person
    labels: executive producer | executive produced by | has executive producer
    flipped: executive producer of | tv programs produced
    forward:
      roles: executive producer | exec producer | ep
      phrases: whoever executive produced $ | the execs overseeing $
      questions: who executive produced $ | who has the ep credit on $ | which exec oversaw $ | $ was exec produced by whom
    backward:
      phrases: shows executive produced by $ | the series $ oversaw as an exec
      questions: what did $ executive produce | on which shows is $ an ep | what series did $ oversee | $ has an exec credit on what
    sameTarget: shows with the same executive producer as $ | other series overseen by the ep of $
  theme:
    from: Show
    to: Person
    labels: theme music composer | theme by | opening theme composer
    flipped: tv themes composed | composed theme for
    forward:
      roles: theme composer
      phrases: whoever wrote the theme tune of $ | the person behind the opening music of $
      questions: who wrote the theme for $ | whose tune opens $ | who did the title music of $ | the intro song of $ is by whom
    backward:
      phrases: shows with a theme by $ | series that open with $'s music
      questions: which shows have a theme by $ | what did $ write the title music for | $ composed the intro to what | which series open with a tune from $
  spinOff:
    from: Show
    to: Show
    labels: has spin-off | spin-offs | spawned
    flipped: spun off from | spin-off of
    forward:
      roles: spin-off | offshoot
      phrases: the shows spun off from $ | series that grew out of $
      questions: what did $ spawn | which shows branched off $ | what spin-offs does $ have | $ led to what other series
    backward:
      roles: parent show
      phrases: the show $ was spun off from | the series that spawned $
      questions: what is $ a spin-off of | which show did $ grow out of | what spawned $ | $ branched off from what
  episodes:
    from: Show
    to: number
    labels: number of episodes | episode count | episodes
    forward:
      roles: episode count
      phrases: the number of episodes in $
      questions: how many episodes does $ have | how many instalments of $ were made | $ ran for how many episodes | how much of $ is there to watch
    backward:
      phrases: shows with $ episodes
      questions: which series ran for $ episodes | what show has $ instalments
  basedOn:
    from: Game
    to: Show
    labels: based on | adapted from | licensed from
    flipped: derivative work | game adaptations
    forward:
      roles: source material
      phrases: the show $ is based on | the series behind the game $
      questions: what show is $ based on | which series inspired $ | $ is a tie-in to what | what was $ adapted from
    backward:
      roles: tie-in game | game adaptation
      phrases: games based on $ | the video game versions of $
      questions: what games are based on $ | which game was made out of $ | what can fans of $ play | $ was turned into what game
  developer:
    from: Game
    to: Company
    labels: developer | developed by | has developer
    flipped: games developed | developer of
    forward:
      roles: developer | studio | maker
      phrases: the studio that made $ | whoever programmed $ | the team behind $
      questions: who developed $ | who made $ | which studio built $ | $ was coded by what company
    backward:
      roles: game | title
      phrases: games made by $ | the titles $ developed | software built at $
      questions: what has $ developed | which games came out of $ | what did $ work on | $ is the studio behind what
    sameTarget: other games from the studio behind $ | titles by the same developer as $
    sameSource: studios that co-developed a game with $ | $'s development partners
  publisher:
    from: Game
    to: Company
    labels: publisher | published by | released by
    flipped: games published | publisher of
    forward:
      roles: publisher
      phrases: the company that released $ | whoever brought $ to market
      questions: who published $ | who put $ on the shelves | which firm marketed $ | $ shipped under whose name
    backward:
      roles: release
      phrases: games published by $ | the titles $ brought to market
      questions: what has $ published | which games did $ put out | $ released what | what titles shipped under the $ name
    sameTarget: games with the same publisher as $ | other releases from the firm that put out $
  designer:
    from: Game
    to: Person
    labels: designers | designer | designed by
    flipped: games designed | designer of
    forward:
      roles: designer
      phrases: whoever designed $ | the person who shaped the gameplay of $
      questions: who designed $ | who worked out the mechanics of $ | whose design is $ | $ was conceived by whom
    backward:
      roles: design
      phrases: games designed by $ | the titles $ conceived
      questions: what did $ design | which games were conceived by $ | $ has a design credit on what | what gameplay is the work of $
    sameTarget: other games by the designer of $ | titles that share a designer with $
  mode:
    from: Game
    to: Mode
    labels: modes | gameplay modes | game mode | supports mode
    flipped: games with this mode | mode of
    forward:
      roles: mode | way to play
      phrases: the modes $ offers | the ways $ can be played
      questions: how can $ be played | what modes does $ support | is $ solo or multiplayer | $ offers which kinds of play
    backward:
      phrases: games with $ | titles that support $ | $ games
      questions: which games have $ | what can I play in $ | what supports $ | $ is available in which titles
    sameTarget: games playable the same way as $ | other titles that share a mode with $
  version:
    from: Game
    to: Version
    labels: versions | game versions | has version
    flipped: version of | game
    forward:
      roles: version | edition | port
      phrases: the versions of $ | the editions $ shipped in
      questions: what versions of $ are there | which ports did $ get | $ comes in what editions | list the builds of $
    backward:
      roles: base game
      phrases: the game $ is a version of | the title ported as $
      questions: what game is $ a version of | $ is a port of what | which title is $ an edition of | what is the original of $
  region:
    from: Version
    to: Region
    labels: regions | release region | released in
    flipped: versions released in this region | region of
    forward:
      roles: region | market | territory
      phrases: the markets where $ was sold | the territories $ shipped to
      questions: where was $ sold | which market is $ for | $ shipped to what territories | where could you buy $
    backward:
      phrases: versions sold in $ | the editions made for $
      questions: which versions came out in $ | what editions shipped to $ | $ got which releases | what builds are meant for $
chains:
  - +cast +actor = who is on $ | who stars in $ | $ cast | which actors are regulars on $
  - <actor <cast = what shows has $ been on | where have I seen $ on tv | $ tv series
  - <character +actor = who plays $ | who is the voice of $ | $ actor
  - <actor +character = who does $ play on tv | which characters has $ been
  - <character <cast = what show is $ from | $ is a regular in which series
  - +version +region = where was $ released | which markets got $
  - <designer +developer = which studios has $ designed for | who built the games $ conceived
  - <character <cast +creator = who came up with the show $ is in | creator of the series featuring $
  - +spinOff +cast +actor = who is in the spin-off of $ | $ offshoot cast
  - +basedOn +cast +character = what characters are in the show behind $ | $ is a tie-in to a series with which characters
  - <developer +version +region = where have games made by $ been sold | markets reached by titles $ built
  - +developer <developer ! +mode = how can the other games from $'s studio be played | modes in everything else by the makers of $
  - <actor <cast +cast +actor ! = who else was on a show with $ | $ tv co-stars
  - <character <cast <basedOn +developer = who made the game of the show $ is in | studio behind the tie-in to the series featuring $
words:
  - +cast +actor = cast | star | regular
  - +cast +character = character
  - <actor <cast +cast +actor ! = co-star | castmate

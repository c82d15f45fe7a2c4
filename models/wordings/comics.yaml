# Model-labelled wordings. The format is described in models/README.md.
classes:
  Issue:
    nouns: issue | comic | comic book
    names: Night Shift no. 12 | Iron Sparrow Annual 3 | ISS-00481 | The Day the Sky Fell
  Series:
    nouns: series | comic series | title
    names: Tales from Below | The Astonishing Moth | Unit 9 | Paper Tigers
  Creator:
    nouns: creator | person | comics professional
    names: Dara Whitlock | Kenji Mori | R. J. Okoye | Lucia Ferrante
  Character:
    nouns: character | comics character | fictional character
    names: Captain Ember | Doctor Nobody | the Grey Fox | Kid Static | X-47
  Team:
    nouns: team | super team | group
    names: The Night Watch | Omega Five | League of Strays
  number:
    names: 25000 | 8400 | 310000
  date:
    names: 1974-06-01 | March 1992 | 2018
relations:
  writer:
    from: Issue
    to: Creator
    labels: writer | scripted by | has writer | story by
    flipped: wrote | scripted | writer of
    forward:
      roles: writer | scripter | author
      phrases: whoever scripted $ | the person who plotted $ | the one who did the words for $
      questions: who wrote $ | who plotted $ | whose words fill the balloons in $ | $ was scripted by who
    backward:
      phrases: the issues $ scripted | comics plotted by $ | the books with words by $
      questions: what did $ write | which issues did $ plot | $ did the dialogue for what | stories by $
    sameTarget: other issues by the scripter of $ | comics with the same writer as $
    sameSource: the co-plotters of $ | people who share a script credit with $
  penciller:
    from: Issue
    to: Creator
    labels: penciller | drawn by | has artist | interior art
    flipped: pencilled | drew | artist of
    forward:
      roles: penciller | artist | illustrator
      phrases: whoever drew $ | the hand behind the panels of $ | the person who did the interiors for $
      questions: who drew $ | whose art is inside $ | who laid out the panels of $ | $ pictures by whom
    backward:
      phrases: the issues drawn by $ | comics with interiors by $ | the books $ illustrated
      questions: what did $ draw | where can I see panels by $ | $ did the art on what | which issues did $ illustrate
    sameTarget: comics drawn by the same hand as $ | other issues from the artist on $
  series:
    from: Issue
    to: Series
    labels: series | part of series | issue of | belongs to title
    flipped: has issue | includes | instalment
    forward:
      roles: series | parent title
      phrases: the run that $ belongs to | the title $ came out under | the series containing $
      questions: what run is $ from | under which title did $ come out | $ is an instalment of what | which series has $ in it
    backward:
      roles: issue | instalment | number
      phrases: the instalments of $ | the comics that make up $ | everything released under $
      questions: what makes up $ | which numbers came out in $ | what do I need for a full set of $ | $ back issues
    sameTarget: the rest of the run that $ is in | other issues of the same title as $
  features:
    from: Issue
    to: Character
    labels: features | has character | character appearing | depicts
    flipped: appears in | featured in | appearance
    forward:
      roles: character | cast member
      phrases: the characters who show up in $ | everyone seen in the pages of $ | the cast of $
      questions: who shows up in $ | who do we see in $ | which heroes turn up in $ | $ has who in it
    backward:
      roles: appearance
      phrases: the issues $ turns up in | comics with $ in them | the books featuring $
      questions: where does $ show up | what is $ in | which comics have $ | $ pops up in which issues
    sameSource: characters who share an issue with $ | anyone seen in the same comic as $
  debut:
    from: Character
    to: Issue
    labels: first appearance | debuted in | introduced in | earliest issue
    flipped: introduces | first appearance of | debut of
    forward:
      roles: debut | first appearance | first outing
      phrases: the issue that introduced $ | the comic where readers first met $ | the book $ debuted in
      questions: where did $ debut | in which issue do we first meet $ | what introduced $ | $ started out in which comic
    backward:
      roles: newcomer | debutant
      phrases: the characters introduced in $ | whoever debuts in $ | the new faces in $
      questions: who debuts in $ | who is new in $ | whom did $ introduce | who do readers meet for the first time in $
    sameTarget: characters who debuted alongside $ | others introduced in the same issue as $
  sidekick:
    from: Character
    to: Character
    labels: sidekick | has sidekick | assisted by | junior partner
    flipped: sidekick of | assists | sidekick to
    forward:
      roles: sidekick | helper | junior partner
      phrases: whoever tags along with $ | the character who plays second fiddle to $ | the youngster backing up $
      questions: who tags along with $ | who plays second fiddle to $ | who helps $ out | $ is backed up by whom
    backward:
      roles: senior partner
      phrases: the hero $ tags along with | whoever has $ as a sidekick | the character that $ assists
      questions: whose sidekick is $ | who does $ play second fiddle to | $ tags along with whom | who does $ help out
    sameSource: the fellow sidekicks of $ | others who assist the same hero as $
  enemy:
    from: Character
    to: Character
    symmetric: true
    labels: enemy | enemy of | has adversary | fights
    flipped: opposed by | foe of
    forward:
      roles: enemy | foe | nemesis | adversary
      phrases: the characters $ battles | whoever is at war with $ | those who trade blows with $
      questions: who does $ fight | who is $ up against | who has a feud with $ | $ clashes with whom
    backward:
      phrases: the characters who battle $ | anyone feuding with $ | those opposed to $
      questions: who fights $ | whose foe is $ | who is up against $ | who counts $ as an enemy
  team:
    from: Character
    to: Team
    labels: member of | team | affiliation | has team affiliation
    flipped: has member | roster | includes character
    forward:
      roles: team | squad | outfit
      phrases: the squad $ runs with | the group that recruited $ | the teams $ has joined
      questions: which squad is $ on | what outfit recruited $ | $ belongs to what | which group does $ run with
    backward:
      roles: member | recruit
      phrases: the line-up of $ | the heroes who make up $ | everyone who joined $
      questions: who is in $ | who makes up $ | who signed up with $ | $ line-up
    sameTarget: the teammates of $ | heroes on the same squad as $
  spinoff:
    from: Series
    to: Series
    labels: spin-off of | spun off from | parent series | derived from
    flipped: has spin-off | spawned | parent of
    forward:
      roles: parent series | mother title
      phrases: the title that spawned $ | the series $ grew out of | the run $ branched off from
      questions: what spawned $ | what did $ grow out of | $ is an offshoot of what | which title gave rise to $
    backward:
      roles: spin-off | offshoot
      phrases: the titles $ spawned | series that grew out of $ | the runs that branched off from $
      questions: what did $ spawn | what grew out of $ | $ gave rise to which titles | what branched off from $
    sameTarget: the sister titles of $ | other offshoots of the series that spawned $
  printRun:
    from: Issue
    to: number
    labels: print run | copies printed | circulation
    forward:
      roles: print run | circulation
      phrases: the number of copies made of $ | the size of the printing of $ | the quantity printed of $
      questions: how many copies of $ were made | how big was the printing of $ | how many of $ came off the press | $ ran to how many copies
    backward:
      phrases: issues with $ copies printed | comics with a circulation of $ | books printed $ times
      questions: which issue had $ copies | what had a circulation of $ | what was printed $ times | $ copies were made of what
  onSale:
    from: Issue
    to: date
    labels: on sale date | released | publication date
    forward:
      roles: release date | street date
      phrases: the day $ hit the stands | the date $ came out | the day shops got $
      questions: when did $ hit the stands | when did $ come out | $ dropped when | what year is $ from
    backward:
      phrases: issues that came out on $ | comics that hit the stands on $ | the releases of $
      questions: what came out on $ | what hit the shelves on $ | new comics for $ | which issue dropped on $
chains:
  - +debut +onSale = when did readers first meet $ | $ has been around since when
  - +debut +penciller = who first drew $ | original artist for $
  - <features +writer = who has written $ | writers who have handled $
  - <series +penciller = who has drawn for $ | artists on $
  - <penciller +series = which titles has $ drawn for | runs with art by $
  - <writer +penciller = who draws the scripts of $ | artists paired with the writer $
  - +sidekick +debut = where does the kid helping $ first show up | first outing of the sidekick of $
  - <sidekick +enemy = who fights the hero that $ helps | foes of whoever $ tags along with
  - <team +enemy = who do the heroes in $ fight | $ members' foes
  - +debut +series +spinoff = what spawned the title $ started out in | the series that introduced $ grew out of which one
  - <series +features +team = which squads are represented in $ | teams whose members turn up in $
  - <team +debut +writer = who scripted the debuts of the $ line-up | first writers of everyone in $
  - <spinoff <series +writer = who writes the offshoots of $ | scripters on titles that $ spawned
  - +enemy +debut +onSale = when did the foes of $ first turn up | $ nemesis debut date
  - +team <team ! +sidekick = who tags along with the teammates of $ | sidekicks of the others on the squad with $
  - <sidekick +debut +series <series = list the whole run that introduced the hero $ assists | all issues of the title where the senior partner of $ debuted
words:
  - +team <team ! = teammate | squadmate
  - +debut +onSale = debut date

# Model-labelled wordings. The format is described in models/README.md.
classes:
  Building:
    nouns: building | structure | edifice
    names: Meridian Tower | House on the Rocks | 40 Canal Street | St Brendan's Chapel | The Wedge
  Architect:
    nouns: architect | person | designer
    names: Alva Lindgren | Tomas Reyes | I. K. Mensah | Mei Tanabe
  Firm:
    nouns: firm | practice | architecture studio
    names: Holt and Partners | OMX | Studio Common Ground
  Style:
    nouns: style | architectural style | movement
    names: brutalism | art deco | gothic revival | high tech
  City:
    nouns: city | town | municipality
    names: Rotterdam | Porto Alegre | Leeds | Nagoya
  number:
    names: 212 | 48 | 17.5
  date:
    names: 1931 | 2008-10-01 | 1874
relations:
  architect:
    from: Building
    to: Architect
    labels: architect | designed by | has architect | original designer
    flipped: designed | architect of | notable work
    forward:
      roles: architect | designer
      phrases: whoever drew up the plans for $ | the mind behind $ | the person who conceived $
      questions: who designed $ | who drew the plans for $ | off whose drawing board did $ come | $ is the work of whom
    backward:
      roles: work | design | building
      phrases: the buildings $ conceived | everything built to plans by $ | the built work of $
      questions: what did $ design | what came off the drawing board of $ | $ drew the plans for what | buildings by $
    sameTarget: other works by the architect of $ | buildings from the same drawing board as $
    sameSource: the people who co-designed something with $ | the design collaborators of $
  restorer:
    from: Building
    to: Architect
    labels: restored by | renovation architect | has restorer | refurbished by
    flipped: restored | renovated | restorer of
    forward:
      roles: restorer | renovator | conservation architect
      phrases: whoever did up $ | the architect who brought $ back to life | the person who led the makeover of $
      questions: who did up $ | who gave $ its facelift | who brought $ back from ruin | $ was overhauled by whom
    backward:
      roles: restoration | renovation
      phrases: the buildings $ did up | places overhauled by $ | the structures $ rescued from decay
      questions: what did $ restore | what has $ done up | $ gave a facelift to what | which places were revamped by $
    sameTarget: other places done up by the restorer of $ | buildings revamped by the same person as $
  style:
    from: Building
    to: Style
    labels: architectural style | style | built in style | has movement
    flipped: exemplified by | style of | has example
    forward:
      roles: style | idiom | aesthetic
      phrases: the idiom $ was built in | the movement $ represents | the look of $
      questions: what style is $ | which movement does $ represent | $ is an example of what | in what manner was $ built
    backward:
      roles: example | specimen
      phrases: examples of $ | buildings in the manner of $ | structures that embody $
      questions: what is a good example of $ | which buildings embody $ | $ buildings | what was put up in the manner of $
    sameTarget: buildings in the same idiom as $ | other examples of the style of $
  city:
    from: Building
    to: City
    labels: located in | city | has location | building site
    flipped: has building | location of | landmark
    forward:
      roles: city | location | town
      phrases: the town where $ stands | the city that is home to $ | the place $ was put up in
      questions: where is $ | where does $ stand | whose skyline includes $ | $ went up in which town
    backward:
      roles: building | landmark
      phrases: the buildings in $ | everything standing in $ | the structures put up in $
      questions: what stands in $ | what has gone up in $ | what makes up the skyline of $ | $ architecture
    sameTarget: other buildings in the town where $ stands | structures in the same city as $
  replaced:
    from: Building
    to: Building
    labels: replaces | built on site of | previous structure
    flipped: replaced by | demolished for | later structure
    forward:
      roles: predecessor | forerunner
      phrases: the building torn down to make way for $ | whatever stood on the plot before $ | the structure whose site $ took
      questions: what was knocked down for $ | what was there before $ | $ went up on the site of what | what made way for $
    backward:
      roles: successor | replacement
      phrases: the building that $ made way for | whatever now stands in place of $ | the structure put up on the site of $
      questions: what was $ knocked down for | what stands where $ used to be | what took the place of $ | $ made way for what
  studied:
    from: Architect
    to: Architect
    labels: studied under | pupil of | has teacher | trained by
    flipped: taught | has pupil | teacher of
    forward:
      roles: teacher | mentor | master
      phrases: whoever taught $ | the architect $ learned the craft from | the master who schooled $
      questions: who taught $ | who did $ learn from | $ was a disciple of whom | who took $ under their wing
    backward:
      roles: pupil | student | disciple | protege
      phrases: the architects $ taught | those who learned the craft from $ | everyone schooled by $
      questions: who did $ teach | who learned from $ | who cut their teeth under $ | $ mentored whom
    sameTarget: the fellow pupils of $ | architects schooled by the same master as $
  works:
    from: Architect
    to: Firm
    labels: works at | employer | member of practice | has firm
    flipped: employs | staff | has architect on staff
    forward:
      roles: employer | practice | office
      phrases: the office $ works in | the practice that employs $ | the studio $ is with
      questions: where does $ work | which office is $ with | who has $ on the payroll | $ practises at which studio
    backward:
      roles: employee | staff member
      phrases: the people at $ | architects on the payroll of $ | the team at $
      questions: who works at $ | who is on the team at $ | $ employs whom | who has a desk at $
    sameTarget: the colleagues of $ | architects in the same office as $
  founder:
    from: Firm
    to: Architect
    labels: founder | founded by | has founding partner | established by
    flipped: founded | founder of | established
    forward:
      roles: founder | founding partner
      phrases: whoever set up $ | the people who started $ | the architect who launched $
      questions: who set up $ | who started $ | who got $ off the ground | $ was launched by whom
    backward:
      phrases: the practice $ set up | firms started by $ | the studio $ launched
      questions: what did $ set up | which office did $ open | $ started which practice | studios launched by $
    sameSource: the co-founders of $ | people who set up a practice with $
  height:
    from: Building
    to: number
    labels: height | height in metres | highest point
    forward:
      roles: height
      phrases: the height $ reaches | the distance from street to tip of $ | the number of metres $ rises
      questions: how tall is $ | how far up does $ go | $ rises how many metres | how high does $ reach
    backward:
      phrases: buildings $ metres tall | towers that rise to $ | structures topping out at $
      questions: what is $ metres tall | which tower tops out at $ | what rises to $ | what stands $ metres high
  completed:
    from: Building
    to: date
    labels: completion date | year built | completed in
    forward:
      roles: completion date | year of construction
      phrases: the year $ was finished | the date work ended on $ | the year $ went up
      questions: when was $ built | when did work wrap up on $ | $ dates from when | since when has $ stood
    backward:
      phrases: buildings finished in $ | structures dating from $ | everything that went up in $
      questions: what was finished in $ | what went up in $ | which buildings date from $ | $ completions
chains:
  - <architect +city = where has $ built | towns with something by $
  - <architect +style = what idiom does $ work in | $ is known for which styles
  - <city +architect = who has built in $ | architects who left their mark on $
  - <style +city = where can I see $ | towns with examples of $
  - +architect +works = which office is behind $ | the designer of $ is with what practice
  - +replaced +architect = who designed what was torn down for $ | whose building made way for $
  - <replaced +height = how tall is what stands on the site of $ now | height of the thing that took the place of $
  - <restorer +architect = whose buildings has $ done up | original designers of the places $ restored
  - <architect +restorer = who has done up buildings by $ | restorers of the work of $
  - <works <architect +city = where has the office $ built | cities with projects by the team at $
  - <studied <architect +style = what styles did the pupils of $ build in | idioms taken up by those who learned from $
  - +architect +studied <architect = what did the teacher of whoever designed $ build | works by the man who taught the architect of $
  - +architect <architect ! +completed = when did the other works by the designer of $ go up | dates of whatever else the architect of $ built
  - +founder <architect +height = how tall are the buildings by whoever started $ | heights of works by the founders of $
  - <city +architect +studied <founder = practices set up by the teachers of those who built in $ | which firms did the mentors of the architects of buildings in $ start
words:
  - +works <works ! = colleague | coworker
  - <founder +founder ! = co-founder

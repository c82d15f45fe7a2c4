# Model-labelled wordings. The format is described in models/README.md.
classes:
  Film:
    nouns: film | movie | motion picture
    names: The Long Way Down | Harbour Lights II | Nine | She Waits at Dawn | Operation 77
  Person:
    nouns: person | human | film person
    names: Carla Mendes | Ravi S. Kapoor | Jean-Luc Morel | Billy Stone
  Performance:
    nouns: performance | film performance | casting
    names: perf-2081 | m.0k3x9 | casting 114
  Character:
    nouns: film character | character | fictional character
    names: Captain Vale | the Grey Widow | Agent K9 | Molly Finch
  Company:
    nouns: company | film company | organization
    names: Red Kite Pictures | Nordfilm AB | Seventh Street Releasing
  Country:
    nouns: country | nation
    names: Italy | South Korea | United Kingdom
  date:
    names: 1994 | 2011-09-30 | 12 June 1975
relations:
  performance:
    from: Film
    to: Performance
    labels: performances | has performance | cast entry
    flipped: film | performance in
    forward:
      roles: performance | cast entry
      phrases: the performances in $ | the acting credits of $
      questions: what performances are in $ | list the cast entries for $ | which acting credits does $ carry | $ features which performances
    backward:
      roles: film | movie
      phrases: the film containing $ | the movie $ was given in
      questions: which film is $ in | $ belongs to what movie | what picture features $ | for which film was $ recorded
  actor:
    from: Performance
    to: Person
    labels: actor | performed by | cast member
    flipped: film performances | acting credits
    forward:
      roles: actor | performer
      phrases: whoever gave $ | the actor credited in $
      questions: who gave $ | who acted in $ | $ is by which actor | who delivered $
    backward:
      roles: performance | acting credit
      phrases: the performances given by $ | $'s screen credits
      questions: what performances has $ given | list the acting credits of $ | which castings went to $ | $ delivered which performances
  character:
    from: Performance
    to: Character
    labels: character | character role | portrays
    flipped: portrayed in films | portrayals
    forward:
      roles: character | part
      phrases: the character portrayed in $ | the part played in $
      questions: which character is $ of | what part is played in $ | who is depicted in $ | $ portrays whom
    backward:
      roles: portrayal
      phrases: the portrayals of $ | performances as $
      questions: what portrayals of $ are there | which performances depict $ | list the castings for $ | $ is portrayed in which performances
  star:
    from: Film
    to: Person
    labels: starring | lead cast member | stars | has star
    flipped: starred in | star of
    forward:
      roles: star | lead | leading actor
      phrases: the stars of $ | whoever headlines $ | the actors top-billed in $
      questions: who stars in $ | who had the lead in $ | who gets top billing in $ | $ is headlined by whom
    backward:
      roles: star vehicle
      phrases: movies starring $ | the films $ headlined | pictures with $ in the lead
      questions: what did $ star in | which movies have $ in the lead | where does $ get top billing | $ headlined what
    sameTarget: other films with the same lead as $ | movies that share a star with $
    sameSource: the co-stars of $ | actors who shared top billing with $ | people who starred opposite $
  director:
    from: Film
    to: Person
    labels: director | film director | directed by | has director
    flipped: films directed | director of
    forward:
      roles: director | filmmaker
      phrases: whoever directed $ | the person who helmed $ | the filmmaker behind $
      questions: who directed $ | who helmed $ | who called the shots on $ | $ was directed by whom | who sat in the director's chair for $
    backward:
      phrases: films directed by $ | the movies $ helmed | pictures made under the direction of $
      questions: what did $ direct | which movies did $ helm | $ was the director on what | what has $ made as a filmmaker
    sameTarget: other movies by the director of $ | films from the same filmmaker as $
    sameSource: the co-directors of $ | people who directed a film together with $
  producer:
    from: Film
    to: Person
    labels: producer | produced by | has producer
    flipped: films produced | producer of
    forward:
      roles: producer
      phrases: whoever produced $ | the people with a producing credit on $
      questions: who produced $ | who has the producing credit on $ | $ was produced by who | who oversaw the production of $
    backward:
      roles: production
      phrases: films produced by $ | the movies $ has a producing credit on
      questions: what has $ produced | on which pictures was $ a producer | $ produced what | which films are productions of $
    sameTarget: films with the same producer as $ | other pictures from whoever produced $
    sameSource: the producing partners of $ | people who co-produced with $
  writer:
    from: Film
    to: Person
    labels: screenwriter | writer | written by | screenplay by
    flipped: film writing credits | screenwriter of
    forward:
      roles: screenwriter | scriptwriter | writer
      phrases: whoever scripted $ | the person who wrote the screenplay of $ | the pen behind $
      questions: who wrote $ | who did the script for $ | whose screenplay is $ | who came up with the dialogue in $
    backward:
      roles: screenplay
      phrases: films scripted by $ | the movies $ wrote | pictures shot from a script by $
      questions: what did $ script | which movies were penned by $ | $ wrote the screenplay for what | what films use a script by $
    sameTarget: other films by the writer of $ | movies that share a screenwriter with $
    sameSource: $'s co-writers | people who wrote a script with $
  composer:
    from: Film
    to: Person
    labels: music composer | composer | music by | score by
    flipped: film music credits | composed music for
    forward:
      roles: composer
      phrases: whoever scored $ | the person behind the soundtrack of $
      questions: who scored $ | who did the music for $ | whose soundtrack is heard in $ | who wrote the music in $
    backward:
      phrases: films scored by $ | movies with a soundtrack by $
      questions: what did $ score | which movies have music by $ | $ did the soundtrack for what | in what films can I hear the work of $
    sameTarget: films scored by the same person as $ | other movies with music by $'s composer
  camera:
    from: Film
    to: Person
    labels: cinematography | director of photography | cinematographer
    flipped: cinematography credits | cinematographer of
    forward:
      roles: cinematographer | cameraman | director of photography
      phrases: whoever shot $ | the person who did the camerawork on $
      questions: who shot $ | who did the camerawork for $ | who was dp on $ | $ was photographed by whom
    backward:
      phrases: films shot by $ | the movies $ photographed
      questions: what did $ shoot | which films have camerawork by $ | $ was director of photography on what | what pictures were lensed by $
    sameTarget: films shot by the same cameraman as $ | other work by the cinematographer of $
  editor:
    from: Film
    to: Person
    labels: editing | film editor | edited by
    flipped: films edited | editor of
    forward:
      roles: editor | cutter
      phrases: whoever cut $ | the person who edited $
      questions: who edited $ | who cut $ | who pieced together the footage of $ | $ was edited by who
    backward:
      phrases: films cut by $ | the movies $ edited
      questions: what did $ edit | which films were cut by $ | $ did the editing on what | what has $ worked on in the cutting room
  studio:
    from: Film
    to: Company
    labels: studio | production company | made by
    flipped: films made | production company of
    forward:
      roles: studio | production house
      phrases: the studio that made $ | the company behind $
      questions: which studio made $ | what company is behind $ | $ came out of which studio | what outfit produced $
    backward:
      roles: production
      phrases: films made at $ | the output of $ | $ productions
      questions: what has $ made | which movies came out of $ | what did the studio $ turn out | $ is behind which pictures
    sameTarget: other films from the studio behind $ | movies made by the same company as $
  distributor:
    from: Film
    to: Company
    labels: distributor | distributed by | has distributor
    flipped: films distributed | distributes
    forward:
      roles: distributor
      phrases: the company that released $ | whoever brought $ to cinemas
      questions: who distributed $ | who got $ into theaters | which company handled the release of $ | $ was released through whom
    backward:
      roles: release
      phrases: films distributed by $ | the titles $ brought to cinemas
      questions: what does $ distribute | which films were released through $ | what did $ put in theaters | $ handled the release of what
    sameTarget: films with the same distributor as $ | other releases from the company that distributed $
  origin:
    from: Film
    to: Country
    labels: country of origin | country | produced in
    flipped: films from here | origin of
    forward:
      roles: country of origin | home country
      phrases: the country $ comes from | the nation that produced $
      questions: where is $ from | which country made $ | $ originates where | what nation's cinema does $ belong to
    backward:
      phrases: films from $ | movies originating in $ | the cinema of $
      questions: which films come from $ | what movies were produced in $ | name a picture out of $ | $ is the origin of which films
  sequel:
    from: Film
    to: Film
    labels: sequel | followed by | has sequel
    flipped: sequel to | follows | preceded by
    forward:
      roles: sequel | follow-up
      phrases: the film that follows $ | the next instalment after $
      questions: what comes after $ | which movie continues $ | what do I watch after $ | $ was followed by what
    backward:
      roles: predecessor
      phrases: the film that $ follows | the instalment before $
      questions: what came before $ | $ is the sequel to what | which story does $ continue | what should I see ahead of $
  released:
    from: Film
    to: date
    labels: release date | publication date | initial release date
    forward:
      roles: release date | premiere date
      phrases: the day $ opened
      questions: when did $ come out | what year is $ from | when did $ hit cinemas | $ premiered when
    backward:
      phrases: films released in $ | movies from $
      questions: what came out in $ | which films opened on $
chains:
  - +performance +actor = who is in $ | who acted in $ | $ cast | who appears in the movie $
  - <actor <performance = what movies has $ been in | $ filmography | where have I seen $ act | films with $
  - <character +actor = who played $ | who was cast as $ | $ is portrayed by whom
  - <actor +character = who did $ play | what parts has $ had | $ appeared as which characters
  - <character <performance = what movies is the character $ in | in which films does $ turn up
  - +performance +character = what characters are in $ | which parts are there in $
  - <actor <performance +director = who has directed $ | which filmmakers has $ acted for
  - <director +performance +actor = who has acted for $ | actors in movies $ directed
  - <character <performance +released = when did the movies featuring $ come out | what year did $ appear on screen
  - +sequel +performance +actor = who is in the follow-up to $ | $ sequel cast
  - +director <director ! +composer = who scored the other films by $'s director | composers on everything else the filmmaker of $ helmed
  - <actor <performance +performance +actor ! = who else has been in a movie with $ | $ fellow cast members
  - <character +actor <actor <performance = what films has the actor who played $ been in | filmography of whoever was cast as $
words:
  - +performance +actor = cast | actor | cast member
  - <actor <performance = filmography
  - <character +actor = portrayer

# Model-labelled wordings. The format is described in models/README.md.
classes:
  Song:
    nouns: song | musical recording | single | track
    names: Hold the Line Again | Blue in June | Track 9 | Why Not Me | Nocturne No. 4
  Album:
    nouns: album | musical album | record
    names: Paper Moons | Live at the Roundhouse | III | Songs for Late Trains
  Band:
    nouns: musical artist | band | musical group | act
    names: The Tin Foxes | KXM | Sister Static | Orquesta del Sur
  Person:
    nouns: musician | person | human
    names: Nina Oduya | Lars Ekberg | T. J. Malone | Big Joe Carter
  Membership:
    nouns: musical group membership | membership
    names: m.01vx7 | membership 52 | GM-904
  Label:
    nouns: record label | label | company
    names: Black Cat Records | 4th Floor | Deutsche Klang
  Genre:
    nouns: musical genre | genre | music genre
    names: bebop | drum and bass | country | progressive rock
  Instrument:
    nouns: instrument | musical instrument
    names: cello | bass guitar | drums | voice
  Place:
    nouns: place | city | location
    names: Leeds | New Orleans | Bamako
  number:
    names: 214 | 3.5 | 187
relations:
  performer:
    from: Song
    to: Band
    labels: performer | recorded by | artist | musical artist
    flipped: recordings | tracks recorded | performer of
    forward:
      roles: performer | singer | artist
      phrases: the act that recorded $ | whoever sings $ | the band heard on $
      questions: who sings $ | who recorded $ | whose song is $ | who had a hit with $ | $ is performed by who
    backward:
      roles: song | recording | track
      phrases: songs by $ | the tracks $ recorded | tunes performed by $
      questions: what does $ sing | which songs did $ cut | what has $ recorded | name a tune by $
    sameTarget: other songs by the act behind $ | tracks with the same performer as $
    sameSource: acts that recorded a song with $ | $'s duet partners
  artist:
    from: Album
    to: Band
    labels: artist | album artist | by artist
    flipped: albums | discography | released album
    forward:
      roles: artist
      phrases: the band that made $ | the act behind $
      questions: whose album is $ | who made the record $ | which group put out $ | $ is an lp by whom
    backward:
      roles: album | record | lp | discography
      phrases: albums by $ | the records $ made | the lps from $
      questions: what albums does $ have | which records has $ put out | what is in the discography of $ | $ released which lps
    sameTarget: other albums by the band that made $ | records from the same act as $
  album:
    from: Song
    to: Album
    labels: album | part of | appears on | from album
    flipped: tracklist | has track | contains song
    forward:
      roles: album | parent album
      phrases: the album $ is on | the record that includes $
      questions: what album is $ on | where can I find the track $ | $ is taken from which record | which lp has $
    backward:
      roles: track | song | tracklist
      phrases: the songs on $ | the cuts included in $
      questions: what is on $ | which songs make up $ | $ track listing | what will I hear on $
    sameTarget: other tracks on the same album as $ | songs that share a record with $
  composer:
    from: Song
    to: Person
    labels: composer | music by | composed by | music composer
    flipped: compositions | composer of
    forward:
      roles: composer
      phrases: whoever composed $ | the person who set $ to music | the one who wrote the melody of $
      questions: who composed $ | who came up with the tune of $ | who set $ to music | the melody of $ is by whom
    backward:
      roles: composition
      phrases: pieces composed by $ | songs with music by $ | the melodies $ wrote
      questions: what did $ compose | which tunes did $ come up with | what has $ set to music | $ wrote the music for what
    sameTarget: other pieces by the composer of $ | songs with music by the same person as $
    sameSource: people who composed together with $ | $'s co-composers
  lyricist:
    from: Song
    to: Person
    labels: lyrics by | lyricist | words by
    flipped: lyrics written | lyricist of
    forward:
      roles: lyricist | wordsmith
      phrases: whoever wrote the words to $ | the person behind the lyrics of $
      questions: who wrote the words to $ | whose lyrics are sung in $ | who penned the verses of $ | the text of $ is by whom
    backward:
      phrases: songs with words by $ | the numbers $ wrote lyrics for
      questions: what did $ write the words for | which songs have lyrics by $ | $ supplied verses for what | in which songs are the words of $ sung
    sameTarget: songs with the same lyricist as $ | other songs by whoever wrote the words to $
  producer:
    from: Album
    to: Person
    labels: producer | produced by | record producer
    flipped: albums produced | producer of
    forward:
      roles: producer
      phrases: whoever produced $ | the person at the desk for $
      questions: who produced $ | who ran the sessions for $ | who handled production on $ | $ was produced by whom
    backward:
      roles: production
      phrases: albums produced by $ | the records $ oversaw in the studio
      questions: what did $ produce | which records have production by $ | $ ran the sessions for what | on what albums is $ the producer
    sameTarget: other records by the producer of $ | albums produced by the same person as $
  label:
    from: Band
    to: Label
    labels: record label | label | signed to | has label
    flipped: artists | signed artist | roster
    forward:
      roles: label | record company
      phrases: the label $ is signed to | the company that puts out $'s music
      questions: who is $ signed to | what label is $ on | who does $ record for | $ has a deal with whom
    backward:
      roles: signing | act | artist
      phrases: the acts signed to $ | bands on $ | artists who record for $
      questions: who is signed to $ | who records for $ | which bands have a deal with $ | who is on the books of $
    sameTarget: the labelmates of $ | other acts on the same label as $
  genre:
    from: Band
    to: Genre
    labels: genre | musical genres | music style | has genre
    flipped: artists in this genre | genre of
    forward:
      roles: genre | style | sound
      phrases: the kind of music $ plays | the style $ is filed under
      questions: what kind of music does $ play | what does $ sound like | how would you classify $ | $ is what genre
    backward:
      phrases: bands that play $ | $ acts | groups filed under $
      questions: who plays $ | which bands are $ | who should I listen to for $ | name some $ groups
    sameTarget: bands with the same sound as $ | other acts in $'s genre
    sameSource: other styles played by $ bands | genres that acts combine with $
  instrument:
    from: Person
    to: Instrument
    labels: instrument | instruments played | plays
    flipped: instrumentalists | played by
    forward:
      roles: instrument
      phrases: what $ plays | the instruments $ performs on
      questions: what does $ play | which instrument is $ known to pick up | $ performs on what | what instrument has $ mastered
    backward:
      roles: player
      phrases: people who play $ | $ players | musicians on $
      questions: who plays $ | who performs on the $ | which musicians took up the $ | the $ is played by whom
    sameTarget: others who play the same instrument as $ | musicians who share an instrument with $
    sameSource: the other instruments of $ players | what else people who play $ play
  member:
    from: Membership
    to: Person
    labels: member | musician | has member
    flipped: member of | membership | group memberships
    forward:
      roles: member | musician
      phrases: the musician named in $ | whoever holds $
      questions: who holds $ | which musician is $ for | whose membership is $ | $ concerns whom
    backward:
      roles: membership | band stint
      phrases: the memberships of $ | the stints $ did in bands
      questions: what memberships does $ hold | list the band stints of $ | which membership records name $ | $ has which memberships
  group:
    from: Membership
    to: Band
    labels: group | in band | musical group
    flipped: members of musical group | has membership
    forward:
      roles: group | band
      phrases: the band $ is with | the group named in $
      questions: which band is $ with | what group does $ concern | $ is a stint in what act | what band is listed on $
    backward:
      roles: membership | line-up entry
      phrases: the memberships in $ | the line-up entries for $
      questions: what memberships does $ have | list the line-up records of $ | which stints were with $ | $ has what membership entries
  hometown:
    from: Band
    to: Place
    labels: home town | origin | location of formation | formed in
    flipped: artists from here | hometown of
    forward:
      roles: hometown | place of origin
      phrases: the city $ hails from | the town where $ got started
      questions: where is $ from | where did $ get together | what city gave us $ | $ started out where
    backward:
      roles: local band
      phrases: bands from $ | acts that started out in $
      questions: which bands come from $ | who got their start in $ | what groups came out of $ | $ is the hometown of which acts
    sameTarget: bands from the same town as $ | other acts out of $'s hometown
  influence:
    from: Band
    to: Band
    labels: influenced by | inspired by | has influence from
    flipped: influenced | influence on
    forward:
      roles: influence | inspiration
      phrases: the acts that inspired $ | the bands $ took after
      questions: who influenced $ | who does $ draw on | which bands shaped the sound of $ | $ owes a debt to whom
    backward:
      roles: follower | musical heir
      phrases: the bands inspired by $ | acts that took their cue from $
      questions: who did $ influence | who followed in the footsteps of $ | which groups draw on $ | $ left a mark on whom
  length:
    from: Song
    to: number
    labels: length | duration | runtime
    forward:
      roles: length | duration | running time
      phrases: the time $ lasts
      questions: how long is $ | how many seconds does $ last | $ goes on for how long | what does $ clock in at
    backward:
      phrases: songs lasting $ seconds
      questions: which track runs $ seconds | what song clocks in at $
chains:
  - <group +member = who is in $ | who plays in $ | $ line-up | who are the members of $
  - <member +group = what band is $ in | who does $ play with | $ belonged to which groups
  - +performer +label = what label is the singer of $ on | who signed the band that does $
  - <album +composer = who wrote the music on $ | composers of the tracks on $
  - <label +genre = what kind of music does $ put out | styles of the acts on $
  - +performer <group +member = who is in the band that sings $ | members of the group behind $
  - <member +group <artist = what albums did $'s band make | records by the group $ plays in
  - <group +member +instrument = what do the members of $ play | instruments in $ line-up
  - <instrument <member +group = which bands have someone on $ | groups with a $ player
  - +label <label ! +hometown = where are the labelmates of $ from | other acts on $'s label come from which towns
  - <member +group <group +member ! = who else is in $'s band | who has been in the same group as $
  - +album +artist <group +member = who plays in the band whose album has $ on it | line-up of the group that made the record containing $
words:
  - <group +member = member | line-up
  - <member +group = band | group
  - <member +group <group +member ! = bandmate

# Model-labelled wordings. The format is described in models/README.md.
classes:
  Photo:
    nouns: photo | photograph | image | picture
    names: IMG_4471 | Girl with Red Kite | DSC00912.NEF | Last Light on the Pier
  Person:
    nouns: person | people | individual
    names: Hana Sorel | Walt Eberhart | Chidi Nwosu | L. M. Prado
  Camera:
    nouns: camera | camera body | camera model
    names: Lumar X100 | Field Master II | K-7 Mark III | Pocket Eye
  Lens:
    nouns: lens | optic | objective
    names: 50mm f/1.4 | Vario 24-70 | Long Tom 400 | Petzval 85
  Place:
    nouns: place | location | spot
    names: Skye | Old Delhi | Pier 17 | Valley of the Moon
  Album:
    nouns: album | gallery | photo set
    names: Summer Up North | Portfolio 2021 | Faces of the Market
  number:
    names: 1.8 | 2.8 | 4
  date:
    names: 2021-08-09 | 1968 | 3 May 2015
relations:
  photographer:
    from: Photo
    to: Person
    labels: photographer | taken by | has creator | image credit
    flipped: took | photographer of | captured
    forward:
      roles: photographer | creator
      phrases: whoever snapped $ | the person behind the camera for $ | the one who shot $
      questions: who took $ | who pressed the shutter on $ | who do I credit for $ | $ was shot by whom
    backward:
      roles: shot | work
      phrases: the pictures $ took | shots by $ | the frames credited to $
      questions: what has $ shot | which pictures did $ snap | show me work by $ | $ was behind the camera for what
    sameTarget: other shots by whoever took $ | pictures with the same photographer as $
  depicts:
    from: Photo
    to: Person
    labels: depicts | person shown | has subject | tagged person
    flipped: depicted in | appears in | tagged in
    forward:
      roles: subject | sitter
      phrases: the people in $ | whoever posed for $ | the faces seen in $
      questions: who is in $ | who posed for $ | whose face is that in $ | $ shows whom
    backward:
      roles: portrait | likeness
      phrases: the pictures $ posed for | shots with $ in them | images showing $
      questions: which pictures is $ in | what did $ pose for | any snaps showing $ | $ can be seen in what
    sameTarget: other pictures of the people in $ | shots with the same sitter as $
    sameSource: the people pictured with $ | anyone who shares a frame with $
  camera:
    from: Photo
    to: Camera
    labels: camera | taken with | capture device | has camera model
    flipped: used to take | camera of | recorded
    forward:
      roles: camera | camera body
      phrases: the body $ was shot on | the camera used for $ | the device that captured $
      questions: what was $ shot on | which body captured $ | $ came out of what camera | what device made $
    backward:
      phrases: pictures shot on $ | the frames that came out of $ | sample images from $
      questions: what was shot on $ | any samples from $ | $ captured which images | which frames came out of $
    sameTarget: pictures off the same body as $ | other shots from the camera used for $
  lens:
    from: Photo
    to: Lens
    labels: lens | lens used | has lens model | shot through
    flipped: lens of | used for image
    forward:
      roles: lens | glass | optic
      phrases: the glass used for $ | the optic $ was shot through | the lens mounted for $
      questions: what glass was used for $ | what was on the front of the camera for $ | $ was shot through what | which optic made $
    backward:
      phrases: pictures shot through $ | frames made with $ | the images $ was mounted for
      questions: what was shot through $ | which frames used $ | $ was mounted for which shots | show examples made with $
    sameTarget: shots through the same glass as $ | other images from the lens used for $
  place:
    from: Photo
    to: Place
    labels: location | taken at | geotag | place of capture
    flipped: location of | has photo | pictured in
    forward:
      roles: location | setting
      phrases: the spot where $ was shot | the place seen in $ | the setting of $
      questions: where was $ taken | where is that in $ | $ was snapped where | where would I stand to recreate $
    backward:
      phrases: pictures from $ | shots made at $ | views of $
      questions: what was shot at $ | any snaps from $ | show me views of $ | $ is the setting of which images
    sameTarget: other shots from the spot where $ was taken | pictures made in the same place as $
  edited:
    from: Photo
    to: Photo
    labels: derived from | edit of | has original | source image
    flipped: has derivative | original of | edited into
    forward:
      roles: original | source image | master
      phrases: the untouched file behind $ | the picture $ was cropped from | the image that was retouched to make $
      questions: what was $ cropped from | what was $ before retouching | $ is an edit of what | which file was turned into $
    backward:
      roles: edit | crop | derivative | retouched version
      phrases: the edits made from $ | the pictures cropped out of $ | reworked copies of $
      questions: what was cropped from $ | what did $ become after retouching | which files started out as $ | $ was turned into what
    sameTarget: other edits of the original of $ | pictures made from the same master as $
  album:
    from: Album
    to: Photo
    labels: contains | has photo | album item | includes image
    flipped: in album | filed under | part of gallery
    forward:
      roles: picture | photo
      phrases: the pictures in $ | the shots filed under $ | the contents of $
      questions: what is in $ | which shots are filed under $ | what will I see flipping through $ | $ holds which images
    backward:
      roles: album | gallery
      phrases: the album holding $ | the sets $ is filed under | the galleries that include $
      questions: where is $ filed | which set has $ | $ was put in what gallery | what folder do I open to find $
    sameSource: the pictures filed alongside $ | other shots in the same album as $
  replaces:
    from: Camera
    to: Camera
    labels: successor of | replaces | previous model | supersedes
    flipped: replaced by | next model | has successor
    forward:
      roles: predecessor | forerunner
      phrases: the body that came before $ | the model $ made obsolete | the camera that gave way to $
      questions: what came before $ | what did $ take over from | $ is the follow-up to what | which body was retired for $
    backward:
      roles: successor | replacement | follow-up
      phrases: the body that came after $ | the model that made $ obsolete | the camera $ gave way to
      questions: what came after $ | what took over from $ | what is the next generation of $ | $ was retired in favour of what
  aperture:
    from: Lens
    to: number
    labels: maximum aperture | widest f-stop | lens speed
    forward:
      roles: maximum aperture | speed | widest stop
      phrases: the f-number of $ wide open | the widest opening of $ | the fastest stop on $
      questions: how fast is $ | how wide does $ open | $ opens up to what | how bright is $
    backward:
      phrases: lenses that open to $ | glass with a widest stop of $ | optics rated at f $
      questions: what opens up to $ | which glass is f $ wide open | lenses with a speed of $ | which optic maxes out at $
  taken:
    from: Photo
    to: date
    labels: date taken | captured on | creation date
    forward:
      roles: date | capture date
      phrases: the day $ was shot | the moment $ was snapped | the timestamp on $
      questions: when was $ shot | what day is $ from | $ dates from when | when did the shutter click for $
    backward:
      phrases: pictures from $ | shots snapped on $ | frames dated $
      questions: what was shot on $ | any snaps dated $ | which frames date from $ | photos of the day $
chains:
  - <photographer +depicts = who has $ photographed | who sat for $
  - <depicts +photographer = who has photographed $ | who did $ sit for
  - <photographer +camera = what does $ shoot on | $ camera bodies
  - <photographer +place = where has $ been shooting | spots covered by $
  - <depicts +taken = when was $ photographed | dates $ posed
  - +album +depicts = who can be seen in $ | faces in $
  - +edited +photographer = who shot the picture $ was cropped from | credit for the untouched version of $
  - <edited <album = where are the edits of $ filed | galleries with a crop of $
  - <camera +lens = what glass gets used on $ | optics paired with $
  - <photographer +lens +aperture = how fast is the glass $ uses | widest stops on the lenses $ shoots with
  - +album +camera <replaces = what took over from the cameras used for $ | newer models of the bodies behind the pictures in $
  - +replaces <camera +photographer = who shot on the model before $ | users of the body $ took over from
  - +photographer <photographer ! +place = where else has whoever took $ worked | locations of other shots by the photographer of $
  - <place +photographer <depicts = pictures showing people who have shot at $ | portraits of the photographers who worked in $
  - +album +edited +taken = when were the originals of the pictures in $ shot | capture dates of the masters behind $
  - <depicts +photographer <photographer +depicts ! = who else sat for the people who photographed $ | other sitters of the photographers $ posed for
words:
  - <photographer +depicts = sitter
  - <depicts +photographer = portraitist

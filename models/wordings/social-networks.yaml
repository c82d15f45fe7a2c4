# Model-labelled wordings. The format is described in models/README.md.
classes:
  User:
    nouns: user | account | profile | member
    names: nightowl_92 | Sam Rivera | just.here.for.cats | u/88213 | Daily Bread
  Post:
    nouns: post | message | status update
    names: post 771203 | My First Marathon | Who Else Is Awake | p_9f3ac
  Group:
    nouns: group | community | forum
    names: Sourdough Club | r/urbanism | Buy Nothing Leeds
  Tag:
    nouns: hashtag | tag | topic
    names: throwback | nofilter | monday motivation | COP29
  number:
    names: 58 | 4300 | 1200000
relations:
  follows:
    from: User
    to: User
    labels: follows | subscribes to | following | is follower of
    flipped: has follower | followed by | subscriber
    forward:
      roles: subscription | followee
      phrases: the accounts $ keeps up with | the people in the feed of $ | everyone $ is subscribed to | the users $ follows
      questions: who does $ keep up with | whose updates does $ get | who is in the feed of $ | $ is a fan of whom | who is $ following
    backward:
      roles: follower | fan | subscriber | audience
      phrases: the accounts that keep up with $ | the people who get updates from $ | everyone subscribed to $ | the users following $
      questions: who keeps up with $ | who gets the updates of $ | in whose feed does $ appear | $ is followed by whom | who is following $
    sameTarget: people who follow the same accounts as $ | the fellow fans of $
    sameSource: other accounts the fans of $ keep up with | users who share an audience with $
  friend:
    from: User
    to: User
    symmetric: true
    labels: friend | knows | connected to | has friend
    flipped: friend of | connection of
    forward:
      roles: friend | pal | contact | mate
      phrases: the people $ is pals with | the circle of $ | everyone $ has friended
      questions: who is $ pals with | who is in the circle of $ | $ contacts | who does $ hang out with
    backward:
      phrases: the people who are mates with $ | anyone with $ as a contact | users linked up with $
      questions: who is mates with $ | who has $ as a contact | who is linked up with $ | who counts $ as a pal
  blocks:
    from: User
    to: User
    labels: blocks | has blocked | blocked user | block list entry
    flipped: blocked by | is on block list of
    forward:
      roles: block list | blacklist
      phrases: the accounts $ has shut out | the people $ cut off | users barred from contacting $
      questions: who has $ shut out | who did $ cut off | who is barred from messaging $ | $ wants nothing to do with whom
    backward:
      roles: blocker
      phrases: the accounts that shut $ out | the people who cut $ off | users $ is barred from contacting
      questions: who has shut $ out | who cut $ off | whose blacklist is $ on | $ got blocked by whom
  creator:
    from: Post
    to: User
    labels: has creator | posted by | author | post owner
    flipped: posted | creator of | has post
    forward:
      roles: poster | author | op
      phrases: whoever put up $ | the account behind $ | the person who typed $
      questions: who put up $ | who said $ | $ came from which account | who is the op of $
    backward:
      roles: post | timeline | content
      phrases: the stuff $ put up | updates from $ | everything on the timeline of $
      questions: what has $ put up | what has $ been saying | timeline of $ | show content from $
    sameTarget: more from the account behind $ | other posts by whoever put up $
  likes:
    from: User
    to: Post
    labels: likes | favourited | reacted to | has liked
    flipped: liked by | has like from
    forward:
      roles: favourite | like
      phrases: the posts $ hearted | whatever $ gave a thumbs up | the stuff $ upvoted
      questions: what did $ heart | what got a thumbs up from $ | $ upvoted what | which posts did $ enjoy
    backward:
      roles: liker | upvoter
      phrases: the people who hearted $ | everyone who gave $ a thumbs up | accounts that upvoted $
      questions: who hearted $ | who gave $ a thumbs up | $ got upvotes from whom | who enjoyed $
    sameTarget: people who hearted the same things as $ | users with the same taste as $
  mentions:
    from: Post
    to: User
    labels: mentions | tags user | has mention
    flipped: mentioned in | tagged in
    forward:
      phrases: the people pinged in $ | accounts that $ calls out | whoever gets a shout-out in $
      questions: who is pinged in $ | who gets a shout-out in $ | $ calls out whom | whose handle appears in $
    backward:
      roles: mention | shout-out
      phrases: the posts that ping $ | shout-outs to $ | messages with the handle of $ in them
      questions: where was $ pinged | which posts call out $ | shout-outs to $ | where does the handle of $ come up
  reply:
    from: Post
    to: Post
    labels: reply of | in reply to | parent post | comment on
    flipped: has reply | has comment | parent of
    forward:
      roles: parent
      phrases: the post $ responds to | the message above $ in the thread | whatever $ was left under
      questions: what is $ responding to | what was $ left under | what set off $ | $ hangs off which post
    backward:
      roles: reply | comment | response
      phrases: the comments under $ | the responses $ got | messages answering $
      questions: what did people say under $ | what responses did $ get | what did $ set off | which messages hang off $
    sameTarget: other comments under the same post as $ | the sibling replies of $
  container:
    from: Post
    to: Group
    labels: posted in | has container | forum | shared to
    flipped: container of | has thread
    forward:
      roles: forum | community
      phrases: the group $ went up in | the community where $ appeared | the board carrying $
      questions: where did $ go up | which board carries $ | $ appeared in what community | where was $ shared
    backward:
      roles: thread | feed
      phrases: the threads in $ | whatever went up on $ | the chatter in $
      questions: what is being said in $ | what went up on $ | threads in $ | show the wall of $
  member:
    from: User
    to: Group
    labels: member of | joined | belongs to group
    flipped: has member | joined by
    forward:
      roles: group | community
      phrases: the communities $ is in | the boards $ signed up to | the groups $ hangs out in
      questions: where does $ hang out | what has $ signed up to | $ is in which communities | groups of $
    backward:
      roles: member | regular
      phrases: the people in $ | everyone signed up to $ | the users who hang out in $
      questions: who is in $ | who hangs out in $ | who signed up to $ | $ regulars
    sameTarget: people in the same groups as $ | the fellow members of $
  moderator:
    from: Group
    to: User
    labels: moderator | moderated by | has admin
    flipped: moderates | admin of
    forward:
      roles: mod | admin | moderator
      phrases: the people who police $ | whoever runs $ | the users keeping order in $
      questions: who runs $ | who keeps order in $ | who can ban people from $ | $ mods
    backward:
      phrases: the groups $ runs | communities policed by $ | boards where $ has mod powers
      questions: what does $ run | where is $ a mod | $ keeps order in which groups | where can $ ban people
    sameSource: the co-admins of $ | others on a mod team with $
  tag:
    from: Post
    to: Tag
    labels: has tag | hashtag | topic
    flipped: tag of | used in
    forward:
      roles: hashtag | topic
      phrases: the hashtags on $ | what $ is about | the labels stuck on $
      questions: what is $ about | how is $ labelled | $ is filed under what | hashtags on $
    backward:
      phrases: posts about $ | everything labelled $ | the chatter on $
      questions: what are people saying about $ | what is filed under $ | $ posts | anything on $
  views:
    from: Post
    to: number
    labels: view count | impressions | views
    forward:
      roles: reach | view count
      questions: how many people saw $ | how viral did $ go | how many eyeballs did $ get | $ was seen how many times
    backward:
      phrases: posts seen $ times
      questions: what got $ hits
chains:
  - +follows <creator = what is in the feed of $ | posts from people $ keeps up with
  - <follows <creator = what are the fans of $ posting | updates from the audience of $
  - +friend +friend ! = who else do the friends of $ know | other pals of the pals of $
  - <creator <likes = who hearts the stuff $ puts up | who upvotes $
  - +likes +creator = whose posts does $ heart | who gets thumbs up from $
  - <creator +mentions = who does $ ping | who got a shout-out from $
  - <mentions +creator = who pinged $ | who is talking about $
  - <creator +tag = what does $ post about | $ hashtags
  - <reply +creator = who commented on $ | who chimed in under $
  - <creator <reply +creator = who replies to $ | people commenting under the posts of $
  - <creator +reply +creator = who does $ reply to | whose posts has $ commented under
  - +follows <creator +tag = what topics fill the feed of $ | what do the accounts $ keeps up with talk about
  - +reply +container +moderator = who polices the board with the post $ answers | mods where the parent of $ went up
  - <tag +creator <follows = who keeps up with people posting on $ | audience of accounts that use $
  - <moderator <container <likes +member = what groups are people in who heart threads on boards $ runs | communities of those upvoting posts in forums policed by $
words:
  - <reply +creator = commenter
  - +follows <creator = news feed | home feed
  - <container +creator = contributor | poster

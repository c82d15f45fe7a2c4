# Model-labelled wordings. The format is described in models/README.md.
classes:
  Page:
    nouns: page | web page | url
    names: /pricing | About Us | Getting Started | index.html
  Site:
    nouns: site | website | web property
    names: shop.example.com | Help Centre | The Daily Crumb | docs portal
  Endpoint:
    nouns: endpoint | operation | route
    names: GET /users | createOrder | POST /v2/payments | List All Items
  Api:
    nouns: api | web service | service
    names: Orders API | geo-v3 | Open Weather | billing
  Schema:
    nouns: schema | data type | message
    names: UserProfile | OrderRequest | Error | Line Item
  Organization:
    nouns: organization | provider | company
    names: Pixel Yard | Nimbus Inc | Platform Team
  number:
    names: 1000 | 240 | 58200
  date:
    names: 2024-10-01 | 2022-05-17 | 2025
relations:
  links:
    from: Page
    to: Page
    labels: links to | outbound link | has hyperlink to | references
    flipped: linked from | inbound link | has backlink
    forward:
      roles: outgoing link | link target
      phrases: the pages $ points at | the pages one click on from $ | the places $ sends readers
      questions: where can I click through to from $ | what does $ point at | $ sends readers where | what is one click on from $
    backward:
      roles: backlink | referrer | incoming link
      phrases: the pages pointing at $ | the pages that send readers to $ | the places $ can be reached from
      questions: what points at $ | how do visitors get to $ | $ is reachable from where | which pages get a dead link if I delete $
    sameTarget: other pages pointing where $ does | pages with an outgoing link in common with $
    sameSource: the pages linked alongside $ | other targets of the pages that point at $
  redirect:
    from: Page
    to: Page
    labels: redirects to | moved to | has redirect target | forwards to
    flipped: redirected from | former url | redirect target of
    forward:
      roles: new address | redirect target
      phrases: the page $ bounces you to | the address $ has moved to | the url you land on when opening $
      questions: where do I land if I open $ | where has $ gone | $ bounces to what | what is $ called now
    backward:
      roles: old address | alias
      phrases: the urls that bounce to $ | the addresses $ used to have | old pages forwarding to $
      questions: what bounces to $ | where did $ use to be | $ catches traffic from which old urls | which addresses land on $
    sameTarget: other urls that land in the same place as $ | addresses forwarded to the same page as $
  site:
    from: Page
    to: Site
    labels: is part of | on site | page site | belongs to website
    flipped: has page | contains | sitemap entry
    forward:
      roles: site | website
      phrases: the site $ lives on | the website that includes $ | the domain serving $
      questions: where does $ live | what site is $ from | $ is served by which domain | website for $
    backward:
      roles: page | content
      phrases: the pages on $ | the urls under $ | everything in the sitemap of $
      questions: what is on $ | which urls are under $ | $ sitemap | what can I browse at $
    sameTarget: other pages on the same site as $ | the rest of the website around $
  calls:
    from: Page
    to: Endpoint
    labels: calls | fetches from | uses endpoint | makes request to
    flipped: called by | used on page | has caller
    forward:
      roles: backend call
      phrases: the endpoints $ hits | the routes $ loads data from | the operations fired by $
      questions: what does $ hit on the backend | where does $ get its data | $ fires which requests | what routes does $ need
    backward:
      roles: caller | client
      phrases: the pages that hit $ | the screens loading data from $ | the pages relying on $
      questions: what hits $ | which screens break without $ | $ is fired from where | pages relying on $
    sameTarget: other pages hitting the same routes as $ | screens that share a backend call with $
  api:
    from: Api
    to: Endpoint
    labels: has operation | exposes | endpoint | supported operation
    flipped: operation of | exposed by | in api
    forward:
      roles: endpoint | route | method
      phrases: the routes $ offers | the operations available in $ | the calls you can make to $
      questions: what can I do with $ | which routes does $ offer | $ supports what calls | methods available in $
    backward:
      roles: api | service
      phrases: the service that offers $ | the api $ belongs to | the backend answering $
      questions: which service answers $ | what api is $ in | $ is handled by what | backend for $
    sameSource: the other routes in the same api as $ | operations offered alongside $
  request:
    from: Endpoint
    to: Schema
    labels: request body | expects | accepts | has input schema
    flipped: request body of | accepted by | input to
    forward:
      roles: input | payload | request format
      phrases: the payload $ takes | the type you send to $ | the body required by $
      questions: what do I send to $ | what does $ take | $ wants what in the body | what should I post to $
    backward:
      phrases: the routes that take $ | the operations you send $ to | endpoints wanting $ in the body
      questions: where can I send $ | what takes $ | $ is the payload for what | which routes want $
  response:
    from: Endpoint
    to: Schema
    labels: response body | returns | has output schema | responds with
    flipped: returned by | response of | output of
    forward:
      roles: output | reply | return type
      phrases: the type that comes back from $ | the data $ answers with | the object $ hands back
      questions: what comes back from $ | what do I get out of $ | $ answers with what | what does $ hand back
    backward:
      phrases: the routes that hand back $ | operations answering with $ | the endpoints you get $ from
      questions: how do I fetch $ | what hands back $ | $ comes out of which routes | where do I get $ from
    sameTarget: other routes answering with the same type as $ | operations that hand back what $ does
  provider:
    from: Api
    to: Organization
    labels: provider | provided by | has publisher | operated by
    flipped: provides | publishes | provider of
    forward:
      roles: provider | operator | owner
      phrases: the company behind $ | whoever runs $ | the outfit that offers $
      questions: who runs $ | who do I get a key for $ from | $ is offered by whom | whose service is $
    backward:
      roles: api | service
      phrases: the services $ runs | apis from $ | the backends offered by $
      questions: what services does $ run | which apis come from $ | $ offers what | integrations from $
    sameTarget: other services from the company behind $ | apis with the same provider as $
  docs:
    from: Api
    to: Page
    labels: documentation | documented at | has reference page
    flipped: documents | documentation for | describes api
    forward:
      roles: docs | manual | reference
      phrases: the page explaining $ | the guide to $ | the url where $ is written up
      questions: where can I read up on $ | which page explains $ | $ is written up where | where do I learn to use $
    backward:
      phrases: the api explained on $ | the service $ is the manual for | the backend written up at $
      questions: what does $ explain | $ is the manual for what | which service is written up at $ | api covered by $
  limit:
    from: Endpoint
    to: number
    labels: rate limit | maximum requests per minute | quota
    forward:
      roles: quota | rate limit
      questions: how often can I hit $ | how many calls a minute does $ allow | $ throttles at what | how hard can I use $
    backward:
      phrases: routes throttled at $ | the operations allowing $ calls
      questions: what throttles at $ | which routes allow $ calls a minute
  modified:
    from: Page
    to: date
    labels: last modified | date modified | latest edit
    forward:
      roles: last edit | modification date
      questions: when was $ last touched | how up to date is $ | $ last changed when | when did someone last edit $
    backward:
      phrases: pages last touched on $ | the urls changed on $
      questions: what changed on $ | which pages were last edited in $
chains:
  - <links +site = which sites point at $ | domains sending readers to $
  - +links +site = which sites does $ point at | $ sends people off to what domains
  - <site <links +site ! = which other sites link to $ | what other domains send traffic to $
  - +calls <api = which services does $ depend on | backends behind the page $
  - +calls <api +provider = whose apis does $ use | companies running the backends $ hits
  - +api <calls = which pages break if $ goes down | screens that use $
  - +api <calls +site = which websites use $ | $ is integrated on what sites
  - <site +calls <api +provider = which api vendors does $ rely on | whose services are called from anywhere on $
  - +api +response = what data can I get out of $ | types $ hands back
  - +response <request = where can I send what comes back from $ | routes that take the output of $
  - +request <response = where do I fetch what $ needs | which call gives me the payload for $
  - <api +docs = where do I read up on the route $ | manual covering the call $
  - <api +docs +modified = how current are the docs for the call $ | when was the manual covering route $ last touched
  - <redirect <links = what still points at the old addresses of $ | pages linking to urls that bounce to $
  - +redirect +modified = when did the page $ bounces to last change | how fresh is what I land on from $
  - +api +limit = how often can I call the routes of $ | $ quotas
words:
  - <links +site = referring domain
  - +calls <api = backend

# Model-labelled. The format is described in README.md.
classes:
  Writer: novelist | author | writer = Maeve Dunleavy | Chidi Okonta | R. K. Sandhu | Ilse Vogt | Tomas Arrieta | Halloran
  Novel: novel | book | title = The Glass Orchard | Drift | A Year of Crows | Nine Bridges | Salt | 44 Harbour Street
  Debut: Novel > debut novel | first novel
  Thriller: Novel > thriller | suspense novel
  Prize: prize | award | literary prize = Halloran | Meridian Prize | Prix Delorme | Golden Quill | NBF Medal
  Nomination: nomination | prize entry | candidacy
  Publisher: publisher | publishing house | imprint = Heron Press | Faraday & Cole | Lantern | Editions du Nord | KTB
relations:
  author: Novel > Writer; author | written by | ~wrote
  publisher: Novel > Publisher; publisher | published by | ~publishes
  published: Novel > date; publication date | first published | pub year
  pages: Novel > number; pages | page count | extent
  sales: Novel > number; copies sold | sales | units
  rating: Novel > number; reader rating | score | avg stars
  language: Novel > text; language | original language | lang = English | German | Spanish | French
  inPrint: Novel > text; in print | available = true | false
  sequelTo: Novel > Novel; sequel to | follows | ~followed by
  born: Writer > date; born | date of birth | dob
  died: Writer > date; died | date of death
  country: Writer > text; nationality | country | citizenship = Ireland | Nigeria | India | Austria | Mexico
  gender: Writer > text; gender | sex = female | male
  influence: Writer > Writer; influenced by | inspired by | ~influenced
  book: Nomination > Novel; work | nominated book | ~nominations
  prize: Nomination > Prize; prize | award | ~entries
  year: Nomination > date; year | award year | edition
  result: Nomination > text; result | outcome = won | shortlisted | longlisted
  votes: Nomination > number; jury votes | votes
  purse: Prize > number; prize money | purse | cash value
  since: Prize > date; first awarded | established | inception
  judge: Prize > Writer; judge | jury member | ~judges
  city: Publisher > text; city | based in | hq = London | Paris | Lagos | New York
  revenue: Publisher > number; revenue | turnover | annual income
questions:
  - '"Maeve Dunleavy" -judge gt(+purse, 10000) = Which prizes worth over 10,000 does Maeve Dunleavy judge? | awards paying more than 10000 with maeve dunleavy on the jury'
  - '"Salt" +author -influence = Who was influenced by the author of Salt? | writers inspired by whoever wrote salt'
  - "Publisher show(it, avg(-publisher +rating)) = What's the average reader rating of each publisher's books? | imprints with the mean score of their novels"
  - '"A Year of Crows" +publisher -publisher others = What else has the publisher of A Year of Crows put out? | other titles from the same house as a year of crows'
  - 'Publisher without(+city "London") show(sum(+revenue)) = What''s the combined revenue of publishers outside London? | total turnover, non-London imprints'
  - '"Salt" +author has(+died) ask = Is the author of Salt dead? | has the person who wrote salt died'
  - 'Writer top(count(-author)) = Who is the most prolific novelist? | author with the most books'
  - '"44 Harbour Street" -sequelTo = What''s the sequel to 44 Harbour Street? | just finished 44 harbour street, which book comes next'
  - 'Nomination with(+result "won") bottom(+votes) +book = Which book won with the fewest jury votes? | winning novel on the lowest vote count'
  - 'Prize lacks(+purse) = Which prizes have no cash value listed? | awards with prize money missing'
  - 'Publisher gt(+revenue, 2000000) top(count(-publisher)) = Among publishers making over 2 million, who has the most titles? | biggest list of novels for a house with turnover above 2,000,000'
  - '"Halloran" +judge with(+country "Ireland") = Which Irish writers judge the Halloran? | halloran jury members from ireland'
  - '"Meridian Prize" +judge +country top(count(back)) = Where are most of the Meridian Prize judges from? | commonest nationality on the meridian prize jury'
  - '"The Glass Orchard" show(+published, +rating) = When did The Glass Orchard come out and how is it rated? | the glass orchard pub year and score'
  - '"Halloran" +influence = Who influenced Halloran? | halloran''s inspirations'
  - 'Publisher show(it, +revenue) = publishers and their turnover | How much does each publishing house make?'
  - '"44 Harbour Street" -book ask = Was 44 Harbour Street ever nominated for anything? | any nominations for 44 harbour street'
  - '"Chidi Okonta" +influence ask("Ilse Vogt") = Was Chidi Okonta influenced by Ilse Vogt? | is ilse vogt among chidi okonta''s inspirations'
  - '"Lantern" -publisher top(+published) = What''s the newest book from Lantern? | lantern''s latest novel'
  - 'Publisher sort(+revenue) = Order publishers by revenue, lowest first. | imprints from smallest turnover to largest'
  - 'Novel lacks(+sales) = Which books have no sales figure? | titles where copies sold is unknown'
  - 'Prize with(+judge "R. K. Sandhu") = Which juries does R. K. Sandhu sit on? | prizes judged by r. k. sandhu'
  - '"Golden Quill" +judge -author bottom(+published, 3) = What are the three earliest novels written by Golden Quill judges? | 3 oldest books by members of the golden quill jury'
  - '"Drift" -book +prize count = How many different prizes was Drift up for? | number of awards that drift was nominated for'
  - 'Nomination with(+result "won") +book show(it, count(back)) = For each winning book, how many wins does it have? | tally of prizes won per novel, winners only'
  - '"Nine Bridges" -book show(+prize, +year, +result) = Show the prize, year and outcome for each nomination of Nine Bridges. | nine bridges award history: which award, when, and result'
  - 'Writer or(lt(+born, 1920), with(+country "Austria")) = Writers who are Austrian or were born before 1920 | which authors either come from austria or have a birth date earlier than 1920'
  - '"R. K. Sandhu":Writer none = Who is R. K. Sandhu''s agent? | what does r. k. sandhu write under as a pen name'
  - 'Prize count = How many prizes are there? | number of literary awards'
  - 'Nomination le(+year, 1999) count = How many nominations date from 1999 or earlier? | count prize entries up to and including 1999'
  - 'Novel none = Which novels are set in wartime? | what should I read next'
  - '"Drift" +sequelTo ask("A Year of Crows") = Is Drift the sequel to A Year of Crows? | does drift follow on from a year of crows'
  - "Novel bottom(+rating) show(it, +rating) = What's the worst rated novel and its rating? | least liked book, with score"
  - 'Prize gt(+since, "NBF Medal") count = How many prizes are newer than the NBF Medal? | count awards established after the nbf medal'
  - '"Chidi Okonta" -influence show(it, +born) = List the writers Chidi Okonta influenced, with birth dates. | who did chidi okonta inspire and when was each born'
  - 'Prize none = Where is each prize ceremony held? | which award is the most prestigious'
  - 'Prize show(it, +since) = When was each prize first given? | awards with inception dates'
  - 'Novel show(min(+pages), max(+pages), avg(+pages)) = Give me the minimum, maximum and average page count. | novel length stats: min, max, mean pages'
  - '"Tomas Arrieta" -author +publisher = Who publishes Tomas Arrieta? | tomas arrieta''s publishing houses'
  - '"Ilse Vogt" -author -book +prize = Which prizes has Ilse Vogt been up for? | awards ilse vogt was nominated for'
  - '"Prix Delorme" -prize +book +author = Which authors have been nominated for the Prix Delorme? | everyone who''s had a book in the running for prix delorme'
  - '"Heron Press" -publisher +author = Who''s on the Heron Press list? | novelists published by heron press'
  - '"Nine Bridges" +author +country = Where is the writer of Nine Bridges from? | nine bridges author nationality'
  - '"Lagos" -city -publisher = Which novels were published in Lagos? | books from lagos-based houses'
  - '"Meridian Prize" -prize with(+result "won") eq(+year, 2016) +book = Which book won the Meridian Prize in 2016? | 2016 meridian prize winning novel'
  - '"Golden Quill" -prize with(+result "won") top(+year) +book +author = Which author most recently won the Golden Quill? | writer of the latest golden quill winner'
  - '"Halloran" -prize with(+result "shortlisted") eq(+year, 2021) +book = What was on the 2021 Halloran shortlist? | novels shortlisted for the halloran in 2021'
  - 'Writer gt(count(-author -book with(+result "won")), 1) = Who has won more than once? | authors with multiple prize wins'
  - 'Writer has(-author -book) lacks(-author -book with(+result "won")) = Which writers have been nominated but never won? | authors with nominations and no win'
  - 'Writer with(+gender "female") with(+country "Nigeria") = Nigerian women novelists | Which female writers come from Nigeria?'
  - "Writer lacks(+died) bottom(+born) = Who's the oldest living author? | earliest born writer with no date of death"
  - 'Writer bottom(diff(+died, +born)) = Which novelist died youngest? | writer with the shortest life'
  - 'Novel top(+sales, 5) = What are the five bestsellers? | top 5 books by copies sold'
  - '"Salt" +sales = How many copies has Salt sold? | salt sales'
  - 'Writer top(sum(-author +sales)) = Which author has sold the most copies overall? | best selling novelist across all their books'
  - 'Novel is(Debut) with(-book +result "won") = Which debuts have won a prize? | award-winning first novels'
  - 'Novel is(Thriller) lt(+pages, 250) = thrillers under 250 pages | I want a suspense novel shorter than 250 pages, what is there?'
  - "Novel isnt(Thriller) gt(+rating, 4.5) = Books rated above 4.5 that aren't thrillers | excluding suspense novels, what scores better than 4.5"
  - '"Drift" ask(Debut) = Was Drift a debut? | is drift a first novel'
  - 'Novel with(+inPrint "false") with(+publisher "Faraday & Cole") = Which Faraday & Cole books are out of print? | faraday & cole titles no longer available'
  - 'Novel with(+language "Spanish"|"French") between(+published, 1990, 1999) = Novels in Spanish or French from the 1990s | what came out between 1990 and 1999 in french or spanish'
  - 'Novel +language show(it, count(back)) = How many novels are there in each language? | book count by original language'
  - 'Novel with(-book +prize "Halloran") with(-book +prize "Golden Quill") = Which books were nominated for both the Halloran and the Golden Quill? | novels up for the golden quill as well as the halloran'
  - "Novel gt(+published, +author +died) = Which novels were published after their author's death? | posthumous books"
  - '"Salt"|"Drift":Novel top(+pages) = Which is longer, Salt or Drift? | drift or salt, more pages'
  - '"Meridian Prize" show(diff(+purse, "Prix Delorme")) = How much more does the Meridian Prize pay than the Prix Delorme? | difference in prize money, meridian prize minus prix delorme'
  - 'Prize top(+purse) = Which prize pays the most? | richest award'
  - 'Novel gt(+sales, "The Glass Orchard") = What has outsold The Glass Orchard? | books with more copies sold than the glass orchard'
  - '"Maeve Dunleavy" connect("KTB":Publisher) = What''s Maeve Dunleavy''s connection with KTB? | how do maeve dunleavy and ktb relate'
  - '"Ilse Vogt" describe = Who is Ilse Vogt? | info on ilse vogt'
  - 'Writer +gender show(it, count(back)) = How many writers of each gender are there? | author count by sex'
  - '"The Glass Orchard":Novel none = Who translated The Glass Orchard? | how does the glass orchard end'
  - '"Meridian Prize":Prize none = Who will win the Meridian Prize next year? | what''s the entry fee for the meridian prize'
  - '"Editions du Nord":Publisher none = Does Editions du Nord take unsolicited manuscripts? | editions du nord staff numbers'
  - '"Chidi Okonta" -author none = Which Chidi Okonta books are available as audiobooks? | cover prices of chidi okonta''s novels'

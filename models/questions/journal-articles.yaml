# Model-labelled. The format is described in README.md.
classes:
  Article: article | paper | publication = Sparse Codes in the Retina | On Tidal Friction | Drift | CRISPR-9 Revisited | A Census of Soil Fungi | Signal
  Review: Article > review article | literature review
  Journal: journal | periodical | venue = Signal | Annals of Applied Ecology | JQB | Physica Nova | Open Soil Letters
  Researcher: researcher | author | scholar = Hana Sato | R. K. Iyer | Lucas Meyer | Amara Diallo | Wen Zhao
  Institution: institution | university | organisation = Varberg Institute | UCT-North | Polytechnic of Lodz | Crest
  Publisher: publisher | publishing house | press = Elmwood Press | SciOpen | Lantern | Kessler Verlag
  Authorship: authorship | byline entry | contribution
relations:
  journal: Article > Journal; published in | journal | source title | ~articles
  cites: Article > Article; cites | references | ~cited by
  submitted: Article > date; submitted | date received | recd
  published: Article > date; publication date | published | pub yr
  pages: Article > number; pages | page count | pp
  downloads: Article > number; downloads | full text views | dl count
  topic: Article > text; subject | keyword | topic = neuroscience | ecology | genetics | machine learning
  language: Article > text; language | lang = English | German | Spanish
  retracted: Article > text; retracted | is retracted = true | false
  doi: Article > text; doi | digital object identifier = 10.5512/jqb.204 | 10.7781/sig.88 | 10.3020/osl.17
  paper: Authorship > Article; article | work | ~byline
  author: Authorship > Researcher; author | contributor | ~authorships
  position: Authorship > number; author position | byline order | seq
  affiliation: Researcher > Institution; affiliation | works at | affil | ~researchers
  hIndex: Researcher > number; h index | hirsch index
  country: Institution > text; country | ctry = Sweden | Poland | China | South Africa
  publisher: Journal > Publisher; publisher | published by | ~journals
  editor: Journal > Researcher; editor in chief | edited by | ~edits
  impact: Journal > number; impact factor | jif
  apc: Journal > number; article processing charge | apc | publication fee
  reviewDays: Journal > number; days to first decision | review time | turnaround
  access: Journal > text; access model | oa status = open access | subscription | hybrid
  founded: Journal > date; first issue | founded | since
questions:
  - 'Article eq(+published, 2022) count = How many papers came out in 2022? | article count, pub yr 2022'
  - 'Authorship lacks(+position) +author = Which authors have a byline entry with no position? | researchers on authorships where the order is missing'
  - 'Article with(+language "German") show(min(+published)) = When did the first German-language paper appear? | earliest publication date for articles in German'
  - '"R. K. Iyer" -author eq(+position, 1) +paper = Which papers have R. K. Iyer as author number one? | r. k. iyer articles where byline position is 1'
  - '"JQB" -journal with(+language "Spanish") ask = Has JQB ever published anything in Spanish? | any spanish articles in jqb?'
  - '"Drift" -paper sort(+position) show(+author, +author +affiliation) = List the authors of Drift in byline order, with affiliations. | who wrote drift and where do they work, ordered by author position'
  - 'Article with(+cites +doi "10.5512/jqb.204") sortdown(+published) = Papers citing 10.5512/jqb.204, newest first | What references doi 10.5512/jqb.204? Sort by most recent publication.'
  - "Journal lacks(+apc) = Which journals don't list a publication fee? | venues with apc missing"
  - 'Article or(gt(+downloads, 10000), gt(count(-cites), 100)) = papers with over 10,000 downloads or more than 100 citations | Which articles were either viewed more than 10000 times or cited over 100 times?'
  - '"Drift" lt(+submitted, "CRISPR-9 Revisited") ask = Was Drift submitted before CRISPR-9 Revisited? | did the editors receive drift earlier than crispr-9 revisited'
  - 'Article top(count(-paper)) = Which paper has the most authors? | article with the longest byline'
  - '"Hana Sato" -author +paper show(sum(+downloads)) = How many times have Hana Sato''s papers been downloaded in total? | summed full text views for everything by hana sato'
  - 'Publisher with(-publisher +access "open access") = Which publishers have a free-to-read journal? | presses with open access titles'
  - '"Polytechnic of Lodz" -affiliation has(-editor) = Who at the Polytechnic of Lodz edits a journal? | editors in chief affiliated with polytechnic of lodz'
  - '"Lantern" -publisher lacks(+impact) = Lantern journals without an impact factor | Which of lantern''s periodicals have no JIF?'
  - 'Publisher count = number of publishing houses | How many publishers are indexed?'
  - 'Researcher top(sum(-author +paper +downloads)) = Whose papers have been downloaded the most in total? | scholar with the highest combined dl count'
  - '"On Tidal Friction" +cites count = How many references does On Tidal Friction have? | size of the bibliography in on tidal friction'
  - '"On Tidal Friction" -cites count = How many times has On Tidal Friction been cited? | on tidal friction citation count'
  - '"Physica Nova" -journal none = Who peer reviewed the Physica Nova papers? | funding sources for articles in physica nova'
  - '"R. K. Iyer" -editor +publisher = Who publishes the journal R. K. Iyer edits? | press behind r. k. iyer''s editorship'
  - '"CRISPR-9 Revisited" +journal +impact = What''s the impact factor of the journal that ran CRISPR-9 Revisited? | jif of the venue for crispr-9 revisited'
  - '"Sparse Codes in the Retina" -paper +author = Who wrote Sparse Codes in the Retina? | sparse codes in the retina authors'
  - 'Journal gt(count(-journal), 50) bottom(+impact) = Of journals with more than 50 articles, which has the lowest impact factor? | weakest jif among venues having over 50 papers'
  - 'Researcher lacks(+affiliation) = unaffiliated researchers | Which authors have no institution?'
  - 'Journal with(+access "open access") lt(+reviewDays, 30) sort(+apc) = Open access journals that decide in under 30 days, cheapest first | I need a first decision in less than 30 days from an open access venue. Order them by increasing fee.'
  - '"Sparse Codes in the Retina" +journal +publisher -publisher count = How many journals does the publisher of Sparse Codes in the Retina have? | count the periodicals of the press that put out sparse codes in the retina'
  - 'Journal ge(+reviewDays, 90) = Which journals take 90 days or more to get back to you? | venues with turnaround of at least 90'
  - '"Signal" -journal lacks(-cites) count = How many papers in Signal have never been cited? | uncited articles published in signal, count'
  - '"On Tidal Friction" -paper +author show(it, +hIndex) = Show the h index of each author of On Tidal Friction. | on tidal friction''s writers with their hirsch index'
  - '"JQB" +publisher ask("SciOpen") = Is JQB a SciOpen journal? | does sciopen publish jqb'
  - "Article bottom(+pages) = What's the shortest paper? | article with fewest pp"
  - 'Review show(avg(+pages), max(+pages)) = Average and maximum page count of review articles | for literature reviews, what is the mean length and the longest length in pages'
  - '"Varberg Institute" -affiliation show(avg(+hIndex)) = What''s the mean h index at Varberg Institute? | average hirsch index of varberg institute staff'
  - 'Article with(+cites +retracted "true") = Which papers cite retracted work? | articles referencing something that was withdrawn'
  - '"Lucas Meyer" -author +paper -paper +author others = Who has Lucas Meyer written with? | lucas meyer''s co-authors'
  - '"Kessler Verlag" -publisher +editor none = What are the email addresses of Kessler Verlag''s editors? | how much does kessler verlag pay its journal editors'
  - 'Article with(+topic "neuroscience"|"genetics") gt(+published, 2018) = neuroscience or genetics papers published after 2018 | What has come out later than 2018 on genetics or neuroscience?'
  - 'Article with(+retracted "true") +journal top(count(back)) = Which journal has the most retractions? | venue with the greatest number of retracted papers'
  - 'Journal lacks(+editor) = Which journals are without an editor in chief? | periodicals nobody edits'
  - 'Researcher with(+affiliation +country "Sweden") count = How many researchers are based in Sweden? | number of authors at Swedish institutions'
  - '"Wen Zhao" -author +paper +journal top(count(back)) = Where does Wen Zhao publish most? | journal with the most wen zhao papers'
  - '"Signal" +journal = Where was Signal published? | which journal did the paper signal appear in'
  - '"Signal" +editor = Who edits Signal? | signal editor in chief'
  - '"Kessler Verlag":Publisher none = Where is Kessler Verlag''s head office? | kessler verlag annual profit'
  - '"Amara Diallo" connect("JQB":Journal) = What''s the link between Amara Diallo and JQB? | how is amara diallo associated with jqb'
  - 'Journal bottom(+reviewDays) = Which journal is quickest to reach a decision? | fastest review time venue'
  - 'Journal bottom(+founded) +editor = Who edits the oldest journal? | editor of the longest-running periodical'
  - '"CRISPR-9 Revisited" +journal with(+access "open access") ask = Is CRISPR-9 Revisited in an open access journal? | did crispr-9 revisited appear in an open access venue'
  - 'Institution show(it, count(-affiliation -author +paper)) = number of papers per institution | For each university, how many articles have its researchers written?'
  - '"Open Soil Letters" +editor +affiliation = Where does the editor of Open Soil Letters work? | open soil letters editor''s institution'
  - '"Lucas Meyer" +affiliation -affiliation others = Who are Lucas Meyer''s colleagues? | others at the same institution as lucas meyer'
  - 'Article top(count(-cites), 10) = ten most cited papers | Give me the top 10 articles by citations.'
  - 'Article +topic show(it, count(back)) = How many papers are there on each subject? | article counts by keyword'
  - '"Amara Diallo" -author +paper +topic = What does Amara Diallo work on? | subjects of amara diallo''s publications'
  - '"A Census of Soil Fungi" -paper +author +affiliation = Which institutions are behind A Census of Soil Fungi? | universities that contributed to a census of soil fungi'
  - '"Annals of Applied Ecology" -journal -paper +author = Who has published in Annals of Applied Ecology? | annals of applied ecology contributors'
  - '"Drift" -cites -paper +author = Which researchers have cited Drift? | authors of papers that reference drift'
  - '"Elmwood Press" -publisher -journal = What papers has Elmwood Press put out? | articles from elmwood press'
  - '"Physica Nova" +apc = How much does it cost to publish in Physica Nova? | physica nova apc'
  - '"10.7781/sig.88" -doi = Which paper is 10.7781/sig.88? | resolve doi 10.7781/sig.88'
  - 'Article top(diff(+published, +submitted)) = Which paper took longest from submission to publication? | article with the largest lag between received and published'
  - '"JQB"|"Physica Nova":Journal top(+impact) = Which has the higher impact factor, JQB or Physica Nova? | physica nova vs jqb, better jif'
  - 'Article with(-paper +author "Hana Sato") with(-paper +author "Wen Zhao") = What have Hana Sato and Wen Zhao written together? | joint papers by wen zhao and hana sato'
  - 'Article eq(count(-paper), 1) count = How many papers have just one author? | number of articles with exactly 1 byline entry'
  - '"Drift":Article ask(Review) = Is Drift a review article? | drift, is it a literature review'
  - '"Hana Sato" -author +paper isnt(Review) between(+published, 2010, 2019) = Hana Sato''s papers from the 2010s, excluding reviews | What did hana sato publish between 2010 and 2019 that wasn''t a review article?'
  - '"Drift" +cites ask("On Tidal Friction") = Does Drift cite On Tidal Friction? | is on tidal friction in drift''s reference list'
  - 'Researcher gt(+hIndex, "R. K. Iyer") = Who has a higher h index than R. K. Iyer? | scholars above r. k. iyer on hirsch index'
  - "Journal +access show(it, avg(back +impact)) = average impact factor by access model | For each OA status, what's the mean JIF?"
  - 'Journal gt(+apc, avg) show(it, +publisher) = Journals charging authors more than average, and their publishers | which venues have an above-mean apc and who publishes each'
  - '"A Census of Soil Fungi" describe = Show me the record for A Census of Soil Fungi. | a census of soil fungi details'
  - 'Researcher ge(count(-author +paper with(+retracted "true")), 2) = Who has had at least two papers retracted? | authors with 2 or more retractions'
  - 'Article starts(+doi, "10.3020") count = How many articles have a DOI starting with 10.3020? | count papers with doi prefix 10.3020'
  - '"Crest" -affiliation without(-author +paper +journal "JQB") = Who at Crest has never published in JQB? | crest researchers with no jqb paper'
  - '"Drift":Article none = Can you summarise the findings of Drift? | how many figures are in drift'
  - 'Journal none = Which journal has the lowest acceptance rate? | periodicals that come out weekly'
  - '"Wen Zhao":Researcher none = Who supervised Wen Zhao''s PhD? | wen zhao orcid'
  - 'Article with(+retracted "true") none = Why were the retracted papers pulled? | date of retraction for each retracted article'
  - 'Institution none = Which university has the most students? | institutions by endowment'

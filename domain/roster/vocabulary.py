"""The words that rosters use, in Czech, English and German, without case or accents.

Sets hold single words. The rest are regular expressions, for `clues.says` and `clues.mentions`.
"""

_FIRST_NAMES = """
adam adela adelka adriana agata albert ales alena alex alexandr alexandra alice alzbeta amalie
amelie andrea aneta anezka anicka anna antonie antonin bara barbora beata benjamin berta blanka
bohumil borek cyril dan dana daniel daniela david denis denisa diana dominik dominika dorota eduard
ela elen elena eliska ema emil emilie erik ester eva filip frantisek franta gabriela hana hanka
hedvika helena honza hynek ilona irena iva ivan ivana iveta jachym jakub jan jana jarmila jaromir
jaroslav jindrich jirka jiri jitka johana jolana jonas josef josefina judita julie kacka kamil
kamila karel karolina katerina katka klara kristina kristyna krystof kuba ladislav laura lea lenka
leos libor liliana linda lucie lucka ludek ludmila lukas magdalena marcel marek mariana marie
marketa marta martin martina matej matous matyas michaela michal mikulas milan milos miroslav
monika natalie nela nikol nikola nina oldrich oliver ondra ondrej ota patrik pavel pavla pavlina
pepa petr petra prokop radek radim radka renata richard robert robin roman rozalie rudolf ruzena
sabina samuel sara sarka sebastian simon simona sofie stanislav stela stepan stepanka tadeas tereza
terka tobias tomas tonda vaclav valerie vanda vasek vendula vera veronika viktor viktorie vilem vit
vitek vladimir vojta vojtech zbynek zdenek zofie zuzana zuzka

aaron abigail ada aiden alexander alfie amelia amy andrew ann anne archie arthur ava ben beth bob
caleb charles charlie charlotte chloe chris christopher daisy dylan edward eleanor elijah elizabeth
ella ellie emily emma ethan evelyn evie florence freddie freya george grace hannah harper harry
henry holly isaac isabella isla ivy jack jacob jake james jane jessica joe john joseph joshua kate
katherine katie leo liam lily logan lucas lucy luke mary mason matthew max megan mia michael mike
molly nathan nick noah olivia oscar owen peter phoebe poppy rachel rod rose rosie ruby ryan sam
sarah sophia sophie thomas tom will william zoe

andreas anton christian clara elias fabian felix finn florian franz frieda fritz greta hanna hans
heidi ida jannik johanna johannes jonathan jorg julia julian jurgen karl katharina klaus lara lars
lena leon leonie lina lisa lotte luca luis luisa maja maria markus mathilda mats matteo maximilian
mila moritz nele niklas nils otto paul paula philipp pia sofia stefan sven theo tim ute uwe
"""
_TEAM_NAMES = """
bizoni bobri delfini draci havrani jeleni jestrabi jezci jezevci kamzici kanata kojoti kuny lasicky
lisky lvi medvedi motyli mravenci mysky orli panteri pirati pumy racci rysi rytiri sokoli sovy srnky
srsni svetlusky svisti tygri vazky vcelky veverky vikingove vlastovky vlcata vlci vlcaci vosy vydry
zabky zraloci zubri badgers bears beavers bulldogs cobras cougars dolphins dragons eagles falcons
foxes hawks kestrels kites knights lions otters owls panthers pirates ravens robins sharks squirrels
stags tigers vikings wolves adler baren biber dachse drachen eulen falken fuchse haie lowen luchse
piraten raben wikinger wolfe
"""
_NICKNAMES = """
bobr brouk cap datel drak havran jelen jestrab jezek jezevec kane kos krtek kuna lasicka liska
medved mravenec mys myska orel rys sojka sokol sova srnka sykorka tygr vcelka veverka vlk vrabec
vydra zabka zajic badger bear fox hawk moose mouse otter owl tiger wolf dachs eule fuchs igel maus
"""
NICKNAMES = frozenset(_NICKNAMES.split())
FIRST_NAMES, TEAM_NAMES = frozenset(_FIRST_NAMES.split()), frozenset(_TEAM_NAMES.split())
COLOURS = (
    "(red|blue|green|yellow)s?|purple|orange|teal|brown|black|white|pink|rot|blau|grun|gelb|lila"
    "|cerveni|modri|zeleni|zluti|fialovi|oranzovi|tyrkysovi|hnedi|cerni|bili"
)
SURNAME = r"\w+(ova|[sc]k[ya]|ak|ek|son|mann)"

# Headings. The closest word for a team in this game comes first.
TEAM_WORDS = (
    "tym[uy]?|teams?|teamname|druzstv[oau]|mannschaft|spielgruppe",
    "druzin[aye]|druzinka|druz|patrol|sippe|kleingruppe|sestka|six|rudel|squad|fahnli|patrouille",
    "skupin[aye]|skupinka|skup|group|gruppe|gruppenname|rod|kmen|tribe|parta|posadka|crew",
    "oddilu?|odd|troop|trupp|unit",
    # The rest often mean something else.
    "jednotk[ay]|smecka|roj|sekce|den|pack|lodge|section|meute|einheit|stufe|abteilung",
    "barva|colou?r|farbe|house|kolej|cabin|chatka|chata|bunk|stan|tent|zelt|hutte",
)
SURE_TEAM, ANY_TEAM = "|".join(TEAM_WORDS[:4]), "|".join(TEAM_WORDS)
GAME = "hr[uay]|herni|game|spiel|napadnici|suitors"
CHILDREN = (
    "deti|hraci|ucastnici|clenove|tabornici|children|kids|players|participants|campers|members"
    "|students|scouts|kinder|mitglieder|teilnehmende|spieler|teilnehmer"
)
CHILD = (
    f"{CHILDREN}|dite(te)?|hrac[eu]?|ucastn(ik[au]?|ice)|taborni(ka?|ce)|clen[au]?|zaka?|syna?"
    "|dcer[ay]|childs?|kid|player|participant|camper|member|student|scout|pupil|attendee|youth"
    "|daughter|kind(es)?|spielerin|teilnehmer(in|s)|mitglied|schuler(in)?|tochter|tn"
)
FIRST = "krest(ni)?|(first|given|christian) ?names?|forename|vorn(amen?)?|fname|^first$"
LAST = "prij(m|meni)?|surname|(last|family) ?name|lname|nachn(ame)?|familienname|^last$"
NAME = "jmen[oa]|jm|jmenujes?|(full|kinder|teilnehmer)?name[sn]?|heisst"
NICKNAME = (
    "prezd(ivk[au])?|(nick|spitz|fahrten|pfadi|ruf)name|osloveni|known as|goes by"
    "|(preferred|nick|camp|scout)( first)? name|(skautske|taborove|lesni) jmeno"
)
WHOLE = "cele|full|fullname|vollstandiger|a|and|und"
YOUR = "your|vase|vaseho|ihr|ihres"
FILLERS = (
    f"{WHOLE}|{YOUR}|{GAME}|s|vor|of|the|des|der|nazev|cislo|c|no|nr|number|in|legal|na|pro|for|fur"
    "|first|last|nick|skautska|taborova|tvoje|dein|je|jake|jak|se|what|is|wie|ist"
)
SOMEONE_ELSE = (
    r"(rodic|matk|mamin|otec|otce|tatin|zastup|vedouc|kontakt|lekar|vekov|krevn|uzivatel|skol|rodne"
    "|ucitel|doprovod|vyzved|platc|objednat|prihlasujic|kamarad|souroz|lonsk|loni|pocet|parent"
    "|mother|father|guardian|carer|leader|contact|doctor|blood|user|school|emergency|teacher|pick"
    "|collect|respondent|submitt|middle|counsel|friend|buddy|sibling|last year|phone|mail|telefon"
    r"|eltern|mutter|vater|erziehung|sorge|ansprech|abhol|leiter|lehrer|alters|notfall|freund)\w*"
    "|tabora|kym|age|with|wem|kin|mum|mom|dad"
)
REMARKS = r"(pozn|note|remark|comment|bemerkung|notiz|extra)\w*"
GOODS = "polozka|mnozstvi|ks|item|quantity|qty|artikel|menge"
AGES = "narozeni|vek|age|birth(day)?|dob|geburts(tag|datum)|alter"
OTHER_HEADINGS = (
    f"{REMARKS}|{GOODS}|{AGES}|mesto|obec|bydliste|ulice|adres+[ae]|datum|trida|pohlavi|cas"
    "|program|aktivita|nazev|city|town|street|address|date|grade|class|gender|time"
    "|activity|(wohn)?ort|stadt|strasse|klasse|geschlecht|zeit"
)
ROLE_HEADINGS = "rol+e[ns]?|funkce|funktion(en)?|function|pozice|position|kategorie|category|type?"
FORM_TIMES = r"timestamp|(start|completion) time|casova znacka|cas|\w*zeit\w*"

# Cells. A leader's word counts in any column, other staff's only where a role is expected.
LEADERS = (
    r"(hlavni |hl |oddilov\w+ )?ved(ouci)?|instruktor\w*|praktikant\w*|zdravotni[kc]\w*|dospel\w+"
    r"|(team |group |camp |head )?(leader|counsell?or)s?|staff|adults?|(assistant )?\w+master"
    r"|(gruppen|lager|haupt)?leit(er|erin|ung)|betreuer\w*"
)
STAFF = (
    rf"{LEADERS}|(kuchar|kuchyn|hospodar|pomocni|zastup|organizat|dobrovoln)\w*|vedeni|vedouciho"
    r"|hlavas|ridic|personal|rodic|(cook|chef|nurse|medic|director|helper|volunteer|driver)s?"
    r"|kitchen|coach|parent|instructor|koch(in)?|kuchen?(team)?|helfer\w*|\w*leit(er\w*|ung|ende)"
)
YOUNG = (  # roles that children have
    r"(pod)?radc\w+|kapitan\w*|novac\w+|(dite|syn|dcera) \w+|vlce|svetluska|skautka|skaut"
    r"|patrol|sixer|captain|cub|\w*sprecher\w*|kornett|wolfling|pfadi"
)
PARTICIPANT = f"(youth |young )?({CHILD})( in| ka| ce)?"
ROLES = f"{PARTICIPANT}|(head |camp |assistant |patrol |zastupce )?({STAFF}|{YOUNG})( in)?"
WITHDRAWN = (
    r"(odhlasen|storno|zrusen|nahradni)\w*|nejede|cancell?ed|withdrawn|wait(ing )?list(ed)?"
    "|abgemeldet|storniert|warteliste"
)
TITLES = r"seznam\w*|soupiska|prezencni|rozdeleni|tabor\w*|turnus|list|roster|camp|\w*(liste|lager)"
LABELS = (
    r"misto|termin|datum|poznamk\w+|pozn|kontakt|tel|telefon|zpracoval\w*|vytisteno|podpis|stav"
    r"|source|export\w*|zdroj|place|dates?|notes?|contact|phone|printed|signature|updated|ort"
    "|stand|hinweis|unterschrift"
)
FOOTERS = (
    r"^((hlavni |oddilov\w+ )?vedouci|vytisteno|gedruckt|printed (on|by|\d+)|pocet( deti)?$)"
    rf"|^(strana|page|seite|(pocet|count|summe)( \w+)?) \d+|^\d+ ({CHILDREN}|hracu|ucastniku)$"
    "|celkem|soucet|total|gesamt|insgesamt|anzahl"
)
TICK = "x|1|ano|yes|ja|true|pravda"
NOTHING = (
    r"|x+|0|ne|nema|nemam|nemame|zadna|zadnou|neni|bez( prezdivky)?|zatim \w+|nevim|anonym\w*"
    r"|n a|na|no|none|nil|null|nan|no nickname|tbd|kein|keine|keinen|keiner|nein|k a"
)
ANSWERS = (  # each fills a column of its own
    r"[mfzw]|ch|d|h|k|divka|chlapec|holka|kluk|muz|zena|boy|girl|(fe)?male|junge|madchen|\w+lich",
    r"a|n|y|x|ano|ne|yes|no|ja|nein|true|false|pravda|nepravda|(ne)?zaplaceno|(un)?paid|(ne)?plavec",
    r"x*[sml]|anonym\w*",  # T-shirts, or a form's respondents
    r"\d+ (let|roku|y|yrs|years|jahre|trida|klasse)|(grade|year|klasse) \d+",
    r"pondeli|utery|streda|ctvrtek|patek|sobota|nedele|po|ut|st|ct|pa|\w+(day|tag)|mittwoch",
)

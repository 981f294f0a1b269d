"""Common first names and team names, without accents. They only tip a guess that is remarked on."""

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
zabky zraloci zubri

badgers bears beavers bulldogs cobras cougars dolphins dragons eagles falcons foxes hawks kestrels
knights lions otters owls panthers pirates ravens sharks squirrels stags tigers vikings wolves

adler baren biber dachse drachen eulen falken fuchse haie lowen luchse piraten raben wikinger wolfe
"""

_COLOURS = """
red blue green yellow purple orange teal brown black white pink reds blues greens yellows
cerveni modri zeleni zluti fialovi oranzovi tyrkysovi hnedi cerni bili
rot blau grun gelb lila
"""

FIRST_NAMES = frozenset(_FIRST_NAMES.split())
TEAM_NAMES = frozenset(_TEAM_NAMES.split())
COLOURS = frozenset(_COLOURS.split())

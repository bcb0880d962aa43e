"""All that is particular to a language, as data. To add a language, add an entry.

The lists here are model-written. Abbreviations come mostly from Moses, and stop words from
Stopwords ISO; these fill what novels need and those lack.
"""

from dataclasses import dataclass

_APOSTROPHE = "['’‘ʼ`´]"


@dataclass(frozen=True)
class Rules:
    """Lists are in lower case, with commas between their entries."""

    name: str = "unicode"
    script: str = ""
    # Abbreviations that go before a name, and those that often end a sentence as well.
    titles: str = ""
    closing: str = ""
    has_moses_list: bool = False
    # With a capital, these start a sentence even after an initial, and these letters are words.
    openers: str = "the,then,there,this,that,he,she,it,they,we,you,but,and,i,a"
    one_letter_words: str = "i"
    has_ordinal_stop: bool = False  # 3. Mai
    # Patterns and their replacements, applied between two spaces of the text.
    rewrites: tuple[tuple[str, str], ...] = ()
    elided: str = ""  # a pattern for what is a word with its apostrophe, as l' is
    articles: str = ""  # empty in a language that has none
    conjunctions: str = ""  # that can follow a hyphen which stands for the rest of a word

    # A book in any language is searched for the words of all, since its notices may be in another.
    chapters: str = ""
    prefaces: str = ""
    contents: str = ""
    notes: str = ""
    about_the_edition: str = ""
    glossed: str = ""  # the languages that an editor's translation ends with
    bylines: str = ""
    this_work: str = ""
    rights: str = ""
    imprints: str = ""
    adverts: str = ""


UNICODE = Rules()
_PRONOUNS = "je|tu|ils?|elles?|on|nous|vous|ce|moi|toi|lui|leur|les?|la|y|en|ci|là"
_COMPOUNDS = "rendez-vous|(?:celui|celle|ceux|celles|par|jusque)-(?:ci|là)|sur-le|chez-(?:moi|toi)"

_ALL = (
    Rules(
        "en",
        "Latin",
        articles="the,a,an",
        chapters="chapter,chap,book,part,volume,vol,canto,stave,letter,act,scene,section",
        prefaces="preface,foreword,introduction,prologue,epilogue,advertisement,author's note",
        contents="contents,table of contents,detailed contents,illustrations,list of illustrations",
        notes="notes,footnotes,footnote,endnotes,explanatory notes",
        about_the_edition="transcriber's note,transcriber's notes,a note on the text,colophon,"
        "about the author,about this digital edition,uncopyright",
        bylines="by,translated by,illustrated by,edited by,author of,with illustrations",
        this_work="this work,this text,this file,this ebook,this e-book,this translation",
        rights="public domain,copyright,all rights reserved,creative commons,wikisource,"
        "project gutenberg,no part of this",
        imprints="published by,first published,printed in,printed by,publishers,publishing,"
        "first edition,library of congress,work of fiction,cover design,cover art",
        adverts="next chapter,previous chapter,back to contents,free ebooks,downloaded from,"
        "digitized by,scanned by,latest chapter,read more at,patreon",
    ),
    Rules(
        "zh",
        "Han",
        prefaces="序,序言,自序,前言,引子,楔子,题记,題記,小引,序章,尾声,尾聲",
        contents="目录,目錄,目次,回目,总目,總目",
        notes="注释,註釋,注釋,注解,註解,脚注",
        about_the_edition="作者简介,作者簡介,制作说明,製作說明",
        bylines="作者,著者,译者,譯者,原著",
        this_work="此作品,本作品,这部作品,這部作品,本书,本書,本电子书,本電子書",
        rights="公有领域,公有領域,版权,版權,著作权,著作權,公版书,维基文库,維基文庫",
        imprints="出版社,在版编目,责任编辑,責任編輯,定价,印次,印刷厂",
        adverts="首发,首發,小说网,小說網,中文网,文学网,最新章节,最新章節,未完待续,未完待續,本章完,"
        "本章未完,求月票,求推荐,求收藏,无弹窗,手打,txt,本站,上一章,下一章,返回目录,返回目錄,"
        "免费阅读,全文阅读,笔趣阁,加入书签,手机用户",
    ),
    Rules(
        "fr",
        "Latin",
        articles="le,la,les,l',un,une",
        titles="mm,mgr,me,mmes,mlles,ste,st",
        closing="etc,fr",
        has_moses_list=True,
        openers="il,elle,ils,elles,je,on,nous,vous,mais,et,alors,puis,ce,cette,un,une,les,quand",
        one_letter_words="",
        rewrites=(
            (rf"(?i)-t(?:-|{_APOSTROPHE})(?=(?:ils?|elles?|on)\b)", "-"),
            (rf"(?i)(?<=\p{{L}})-(?=[mtl]{_APOSTROPHE})", " "),
            (
                rf"(?i)\b(?:{_COMPOUNDS})\b(*SKIP)(*FAIL)"
                rf"|(?<=\p{{L}})-(?=(?:{_PRONOUNS})(?:-(?:{_PRONOUNS}))*(?![-\w]))",
                " ",
            ),
        ),
        elided="[cçdjlmnst]|(?:jus|lors|puis|quoi)?qu",
        chapters="chapitre,livre,partie,tome",
        prefaces="préface,avant-propos,avertissement,épilogue",
        contents="table,table des matières,sommaire,table des chapitres",
        about_the_edition="à propos de cette édition électronique",
        bylines="par,traduit par",
        this_work="cette œuvre,cette oeuvre,ce texte,ce livre",
        rights="domaine public,droits réservés,droit d'auteur,droits de reproduction",
        imprints="éditeur,imprimerie,dépôt légal,achevé d'imprimer",
        adverts="chapitre suivant,chapitre précédent",
    ),
    Rules(
        "de",
        "Latin",
        articles="der,die,das,den,dem,des,ein,eine,einen,einem,einer,eines",
        titles="hr,hrn,fr,frl,v,hl,sr,se",
        closing="usw,usf,etc,dgl,ff",
        has_moses_list=True,
        openers="der,die,das,er,sie,es,ich,wir,und,aber,dann,da,ein,eine,als,in,man,so,nun",
        one_letter_words="",
        has_ordinal_stop=True,
        conjunctions="und,oder,bis,noch,sowie",
        chapters="kapitel,capitel,buch,teil,theil,band,abschnitt",
        prefaces="vorwort,vorrede,einleitung,prolog,epilog",
        contents="inhalt,inhaltsverzeichnis,inhaltsübersicht",
        notes="anmerkungen,fußnoten",
        about_the_edition="anmerkungen zur transkription,impressum",
        bylines="von,roman von,übersetzt von",
        this_work="dieses werk,dieser text,dieses buch",
        rights="gemeinfrei,rechte vorbehalten,urheberrecht",
        imprints="verlag,auflage,druck von",
        adverts="nächstes kapitel,vorheriges kapitel",
    ),
    Rules(
        "es",
        "Latin",
        articles="el,la,los,las,un,una",
        titles="sr,sra,srta,sres,dña,fr,sto,sta",
        closing="etc,ud,uds,vd,vds",
        has_moses_list=True,
        openers="el,la,los,las,él,ella,yo,y,pero,no,en,un,una,se,es,entonces,cuando",
        one_letter_words="",
        chapters="capítulo,capitulo,libro,parte,tomo",
        prefaces="prólogo,prefacio,introducción,epílogo",
        contents="índice,indice,contenido,tabla de contenidos",
        notes="notas",
        bylines="por,traducido por",
        this_work="esta obra,este texto,este libro,este documento",
        rights="dominio público,derechos reservados,derechos de autor",
        imprints="editorial,imprenta,depósito legal,impreso en",
        adverts="capítulo siguiente,capítulo anterior",
    ),
    Rules(
        "pt",
        "Latin",
        articles="o,a,os,as,um,uma",
        titles="sr,sra,srs,snr,snra,fr,v,s,ex,exc,exa,exma,exmo",
        closing="etc",
        has_moses_list=True,
        openers="o,a,os,as,ele,ela,elle,ella,eu,e,mas,não,em,um,uma,era,quando",
        one_letter_words="é",
        prefaces="prefácio,introdução",
        contents="sumário",
        this_work="este livro",
        rights="domínio público,direitos reservados,direitos autorais",
        imprints="editora,tipografia,typographia",
    ),
    Rules(
        "it",
        "Latin",
        articles="il,lo,la,l',i,gli,le,un,uno,una,un'",
        titles="sig,dott,cav,avv,prof,comm,mons",
        closing="ecc,etc",
        has_moses_list=True,
        openers="il,lo,gli,egli,ella,lui,lei,io,e,ma,non,un,una,poi,allora,quando,era",
        one_letter_words="è",
        # Any word before another; and the usual ones before a space or a quotation mark too.
        elided=r"\p{L}+(?=.\p{L})|[cdlmnstv]|ch|gl|un|(?:a|co|da|de|ne|que|su)ll|quest|anch|com",
        chapters="capitolo",
        prefaces="prefazione,introduzione,prologo,epilogo",
        contents="sommario",
        notes="note",
        this_work="quest'opera,questa opera,questo testo,questo libro,questo e-book",
        rights="pubblico dominio,diritti riservati,diritti sono riservati,proprietà letteraria",
        imprints="editore,editori",
        adverts="capitolo successivo,capitolo precedente",
    ),
    Rules(
        "pl",
        "Latin",
        titles="p,pp,t,ks,św,hr,ul,np,tzw,tj",
        closing="itd,itp,d,etc,r,rs,zł",
        has_moses_list=True,
        openers="on,ona,ja,i,a,ale,nie,to,w,na,z,gdy,potem,był,była",
        one_letter_words="",
        has_ordinal_stop=True,
        chapters="rozdział,księga,część,tom",
        prefaces="przedmowa,wstęp",
        contents="spis treści,spis rzeczy,treść",
        notes="przypisy",
        glossed="fr,franc,łac,niem,ang,wł,ros",
        this_work="ten utwór,ta lektura,tekst jest,utwór opracowany,tekst opracowany",
        rights="domenie publicznej,własnością publiczną,prawa zastrzeżone,"
        "wolnelektury,wolne lektury",
        imprints="wydawnictwo,nakładem,drukarnia",
        adverts="następny rozdział,poprzedni rozdział",
    ),
    Rules(
        "cs",
        "Latin",
        titles="p,pp,pí,dra,sl,sv,hr,tzv,tj",
        closing="atd,apod,atp,aj,zl,kr",
        has_moses_list=True,
        openers="on,ona,já,a,ale,to,v,na,když,pak,byl,byla,ten,tu",
        one_letter_words="",
        has_ordinal_stop=True,
        chapters="kapitola,hlava,kniha,část,díl",
        prefaces="předmluva,úvod,doslov",
        contents="obsah",
        notes="poznámky,vysvětlivky",
        this_work="toto dílo,text díla,tento text",
        rights="volným dílem,volné dílo,práva vyhrazena,autorskými právy",
        imprints="nakladatelství,nákladem,vytiskl",
        adverts="další kapitola,předchozí kapitola",
    ),
    Rules(
        "hu",
        "Latin",
        articles="a,az,egy",
        titles="gr,br,özv,ifj,id,sz,tek",
        closing="stb,sat,frt,kr",
        has_moses_list=True,
        openers="a,az,ő,én,és,de,nem,ez,egy,aztán,akkor,mikor,most",
        one_letter_words="ő",
        has_ordinal_stop=True,
        conjunctions="és,vagy,s",
        chapters="fejezet,könyv,rész,kötet",
        prefaces="előszó,bevezetés,utószó",
        contents="tartalom,tartalomjegyzék",
        notes="jegyzetek",
        this_work="ez a mű,ez a könyv",
        rights="közkincs,jog fenntartva,szerzői jog",
        imprints="könyvkiadó,kiadása,nyomda",
        adverts="következő fejezet,előző fejezet",
    ),
    Rules(
        "ru",
        "Cyrillic",
        titles="т,св,кн,гр,ул,им,см",
        closing="д,п,др,пр,проч,г,гг,руб,коп",
        has_moses_list=True,
        openers="он,она,они,я,мы,и,а,но,это,в,на,не,когда,потом,все,тогда",
        one_letter_words="я",
        rewrites=((r"(?<=\p{Cyrillic})\u0301", ""),),  # a reader's aid that shows the stress
        chapters="глава,книга,часть,том",
        prefaces="предисловие,введение,вступление,пролог,эпилог",
        contents="оглавление,содержание",
        notes="примечания,комментарии,сноски",
        about_the_edition="об авторе",
        glossed="фр,франц,лат,нем,англ,ит,итал,исп,греч,польск",
        bylines="перевод",
        this_work="это произведение,эта работа,эта книга,данное произведение,данная книга",
        rights="общественное достояние,общественном достоянии,права защищены,авторского права,"
        "викитека,электронной библиотеке",
        imprints="издательство,типография,тираж,подписано в печать",
        adverts="следующая глава,предыдущая глава,скачали книгу,скачать книгу,литрес",
    ),
    Rules(
        "tr",
        "Latin",
        titles="doç,av,bn,sn,hz,yzb,alb,bnb,cad,sok,mah,apt,bkz,örn",
        closing="vb,vs,vd,yy",
        openers="o,bu,ben,biz,ve,ama,fakat,bir,sonra,şimdi",
        one_letter_words="o",
        has_ordinal_stop=True,
        rewrites=(("I", "ı"),),
        chapters="bölüm,kısım,kitap,cilt",
        prefaces="önsöz,giriş",
        contents="içindekiler",
        notes="notlar,dipnotlar",
        this_work="bu eser,bu kitap,bu kitabın",
        rights="kamu malı,hakları saklıdır,hakkı saklıdır,telif hakkı",
        imprints="yayınları,yayınevi,matbaa",
        adverts="sonraki bölüm,önceki bölüm",
    ),
    Rules(
        "ja",
        "Japanese",
        prefaces="まえがき,はしがき,序文,あとがき",
        contents="もくじ",
        notes="注,註,脚注,注釈",
        this_work="この作品,この著作物,このファイル",
        rights="著作権,パブリックドメイン,青空文庫,無断転載",
        imprints="発行所,発行者,印刷所",
        adverts="次の話,前の話,次のページ",
    ),
    Rules(
        "ko",
        "Hangul",
        # A particle stays with its word across a closing quotation mark, or a gloss in Hanja.
        rewrites=(
            (r"(?<=\p{Hangul})\(\p{Han}+\)", ""),
            (r"""(?<=\w)([”’"'」』》〉)\]]+)(\p{Hangul}+)""", r"\2\1"),
        ),
        prefaces="머리말,서문,프롤로그,에필로그",
        contents="목차,차례",
        notes="주석,각주",
        bylines="지은이,저자",
        this_work="이 저작물,이 작품,이 책",
        rights="퍼블릭 도메인,저작권,위키문헌,무단 전재",
        imprints="펴낸곳,펴낸이,발행인",
        adverts="다음 화,이전 화",
    ),
)
RULES = {rules.name: rules for rules in _ALL}


def entries(*lists: str) -> list[str]:
    return [entry for one in lists for entry in one.split(",") if entry]


def in_any_language(*fields: str) -> list[str]:
    return entries(*(getattr(rules, field) for rules in _ALL for field in fields))

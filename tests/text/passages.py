"""A model-written passage in each language that has rules, besides English and Chinese."""

PASSAGES = {
    "fr": "Le bac est arrivé très tard ce soir-là. La meunière a réparé la lanterne près du vieux "
    "pont, et les enfants sont rentrés à la maison avant la tempête. Où était donc le passeur ?",
    "de": "Die Fähre kam an diesem Abend sehr spät. Die Müllerin flickte die große Laterne an der "
    "alten Brücke, und die Kinder gingen vor dem Sturm nach Hause. Wo war nur der Fährmann?",
    "es": "La barca llegó muy tarde aquella noche. La molinera arregló el farol junto al puente, y "
    "los niños volvieron a casa antes de la tormenta. ¿Dónde estaba el barquero?",
    "pt": "A barca chegou muito tarde naquela noite. A moleira consertou a lanterna junto à ponte, "
    "e as crianças não voltaram para casa antes da tempestade. Onde estaria então o barqueiro?",
    "it": "Il traghetto arrivò molto tardi quella sera. La mugnaia riparò la lanterna vicino al "
    "ponte, perché è più sicuro così, e i bambini tornarono a casa. Dove era il barcaiolo?",
    "pl": "Prom przypłynął tego wieczoru bardzo późno. Młynarka naprawiła latarnię przy moście, a "
    "dzieci wróciły do domu przed straszną burzą. Gdzież się podział przewoźnik ze swoją łodzią?",
    "cs": "Přívoz toho večera dorazil velmi pozdě. Mlynářka spravila lucernu u starého mostu a "
    "všechny děti se vrátily domů ještě před bouří. Kde jen zůstal převozník, vždyť už je tma?",
    "hu": "A komp aznap este nagyon későn érkezett. A molnárné megjavította a gyönyörű lámpást a "
    "régi hídnál, és a gyűlő felhők elől hazamentek a gyerekek. Hol maradt a révész?",
    "ru": "Паром в тот вечер пришёл очень поздно. Мельничиха починила фонарь у старого моста, и "
    "дети вернулись домой до грозы. Где же был перевозчик?",
    "tr": "Vapur o akşam çok geç geldi. Değirmenci kadın eski köprünün yanındaki feneri onardı ve "
    "çocuklar fırtınadan önce eve döndüler. İskeledeki kayıkçı acaba neredeydi?",
    "ja": "その晩、渡し船はとても遅く着いた。水車小屋の女は古い橋のそばで提灯を直し、"
    "子供たちは嵐の前に家へ帰った。船頭はどこにいたのだろう。",
    "ko": "그날 저녁 나룻배는 아주 늦게 도착했다. 방앗간 여인은 낡은 다리 옆에서 등불을 고쳤고, "
    "아이들은 폭풍이 오기 전에 집으로 돌아갔다. 뱃사공은 어디에 있었을까?",
}

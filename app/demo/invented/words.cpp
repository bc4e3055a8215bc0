#include "app/demo/invented/words.hpp"

#include <array>

namespace ninthpick::words {
namespace {

using enum Build;
using enum Speed;

constexpr auto white_places = std::to_array<Phrase>({
    {"Larkspire", "雲雀塔"},
    {"Dawnmere", "暁湖"},
    {"Ivorygate", "象牙門"},
    {"Bellmeadow", "鐘野"},
    {"Sunharrow", "陽耕地"},
    {"Linenfield", "亜麻原"},
    {"Dovecrest", "鳩峰"},
    {"Candlewatch", "燭見"},
});
constexpr auto white_creatures = std::to_array<Creature>({
    {{"Sentry", "歩哨"}, {"Human Soldier", "人間・兵士"}, small},
    {{"Squire", "従者"}, {"Human Soldier", "人間・兵士"}, small},
    {{"Chaplain", "司祭"}, {"Human Cleric", "人間・クレリック"}, small},
    {{"Lancer", "槍騎兵"}, {"Human Knight", "人間・騎士"}, small},
    {{"Lynx", "山猫"}, {"Cat", "猫"}, small},
    {{"Kestrel", "隼"}, {"Bird", "鳥"}, winged},
    {{"Griffin", "グリフィン"}, {"Griffin", "グリフィン"}, winged},
    {{"Paladin", "聖騎士"}, {"Human Knight", "人間・騎士"}, large},
    {{"Ox", "雄牛"}, {"Ox", "雄牛"}, large},
});
constexpr auto white_keywords = std::to_array<Phrase>({
    {"Vigilance", "警戒"},
    {"First strike", "先制攻撃"},
    {"Lifelink", "絆魂"},
});
constexpr auto white_abilities = std::to_array<Phrase>({
    {"When this creature enters, you gain 3 life.",
     "このクリーチャーが戦場に出たとき、あなたは３点のライフを得る。"},
    {"When this creature enters, create a 1/1 white Soldier creature token.",
     "このクリーチャーが戦場に出たとき、白の１/１の兵士・クリーチャー・トークン１体を生成する。"},
});
constexpr auto white_spells = std::to_array<Spell>({
    {{"Verdict", "評決"},
     sorcery,
     5,
     1.0,
     {"Exile target creature.", "クリーチャー１体を対象とする。それを追放する。"}},
    {{"Volley", "斉射"},
     instant,
     2,
     0.7,
     {"~ deals 4 damage to target attacking or blocking creature.",
      "攻撃かブロックしているクリーチャー１体を対象とする。~はそれに４点のダメージを与える。"}},
    {{"Resolve", "決意"},
     instant,
     1,
     -0.5,
     {"Target creature gets +2/+2 until end of turn.",
      "クリーチャー１体を対象とする。ターン終了時まで、それは＋２/＋２の修整を受ける。"}},
    {{"Muster", "召集"},
     sorcery,
     3,
     0.1,
     {"Create two 1/1 white Soldier creature tokens.",
      "白の１/１の兵士・クリーチャー・トークン２体を生成する。"}},
    {{"Charge", "突撃"},
     instant,
     3,
     -0.5,
     {"Creatures you control get +2/+1 until end of turn.",
      "ターン終了時まで、あなたがコントロールしているすべてのクリーチャーは＋２/＋１の修整を受ける。"}},
    {{"Blessing", "祝福"}, instant, 2, -1.4, {"You gain 6 life.", "あなたは６点のライフを得る。"}},
    {{"Reprisal", "報復"},
     instant,
     3,
     0.5,
     {"Destroy target creature with power 4 or greater.",
      "パワーが４以上のクリーチャー１体を対象とする。それを破壊する。"}},
});

constexpr auto blue_places = std::to_array<Phrase>({
    {"Tidelantern", "潮灯"},
    {"Mistharbor", "霧港"},
    {"Inkwater", "墨水"},
    {"Glassreef", "硝子礁"},
    {"Gullhaven", "鴎泊"},
    {"Rainvault", "雨蔵"},
    {"Pearlsound", "真珠瀬"},
    {"Driftmoon", "漂月"},
});
constexpr auto blue_creatures = std::to_array<Creature>({
    {{"Scholar", "学者"}, {"Human Wizard", "人間・ウィザード"}, small},
    {{"Diver", "潜り手"}, {"Merfolk Scout", "マーフォーク・スカウト"}, small},
    {{"Smuggler", "密輸人"}, {"Human Rogue", "人間・ならず者"}, small},
    {{"Crab", "蟹"}, {"Crab", "カニ"}, small},
    {{"Drake", "ドレイク"}, {"Drake", "ドレイク"}, winged},
    {{"Sprite", "妖精"}, {"Faerie", "フェアリー"}, winged},
    {{"Heron", "鷺"}, {"Bird", "鳥"}, winged},
    {{"Serpent", "海蛇"}, {"Serpent", "海蛇"}, large},
    {{"Turtle", "大亀"}, {"Turtle", "海亀"}, large},
});
constexpr auto blue_keywords = std::to_array<Phrase>({
    {"Flash", "瞬速"},
    {"Hexproof", "呪禁"},
    {"Vigilance", "警戒"},
});
constexpr auto blue_abilities = std::to_array<Phrase>({
    {"When this creature enters, draw a card.", "このクリーチャーが戦場に出たとき、カード１枚を引く。"},
    {"When this creature enters, scry 2.", "このクリーチャーが戦場に出たとき、占術２を行う。"},
});
constexpr auto blue_spells = std::to_array<Spell>({
    {{"Undertow", "引き波"},
     instant,
     2,
     0.3,
     {"Return target creature to its owner's hand.",
      "クリーチャー１体を対象とする。それをオーナーの手札に戻す。"}},
    {{"Denial", "否認"},
     instant,
     3,
     -0.4,
     {"Counter target spell.", "呪文１つを対象とする。それを打ち消す。"}},
    {{"Insight", "洞察"}, sorcery, 3, 0.1, {"Draw two cards.", "カード２枚を引く。"}},
    {{"Ebb", "退潮"},
     instant,
     4,
     0.6,
     {"Put target creature on top of its owner's library.",
      "クリーチャー１体を対象とする。それをオーナーのライブラリーの一番上に置く。"}},
    {{"Daze", "幻惑"},
     instant,
     1,
     -0.9,
     {"Target creature gets -4/-0 until end of turn.",
      "クリーチャー１体を対象とする。ターン終了時まで、それは－４/－０の修整を受ける。"}},
    {{"Lullaby", "子守歌"},
     sorcery,
     2,
     -1.5,
     {"Target player mills five cards.",
      "プレイヤー１人を対象とする。そのプレイヤーはカード５枚を切削する。"}},
    {{"Epiphany", "天啓"}, instant, 5, 0.1, {"Draw three cards.", "カード３枚を引く。"}},
});

constexpr auto black_places = std::to_array<Phrase>({
    {"Gloamfen", "宵沼"},
    {"Ravenmoor", "鴉荒野"},
    {"Tallowcrypt", "獣脂墓"},
    {"Sootbarrow", "煤塚"},
    {"Wormhollow", "蟲洞"},
    {"Duskmarrow", "暮髄"},
    {"Nettlegrave", "刺草墓"},
    {"Palemire", "白泥"},
});
constexpr auto black_creatures = std::to_array<Creature>({
    {{"Cutthroat", "殺し屋"}, {"Human Assassin", "人間・暗殺者"}, small},
    {{"Ghoul", "グール"}, {"Zombie", "ゾンビ"}, small},
    {{"Rats", "ネズミ"}, {"Rat", "ネズミ"}, small},
    {{"Witch", "魔女"}, {"Human Warlock", "人間・邪術師"}, small},
    {{"Duelist", "決闘者"}, {"Vampire", "吸血鬼"}, small},
    {{"Bat", "蝙蝠"}, {"Bat", "コウモリ"}, winged},
    {{"Specter", "死霊"}, {"Specter", "スペクター"}, winged},
    {{"Horror", "恐怖"}, {"Horror", "ホラー"}, large},
    {{"Hulk", "巨体"}, {"Zombie Giant", "ゾンビ・巨人"}, large},
});
constexpr auto black_keywords = std::to_array<Phrase>({
    {"Deathtouch", "接死"},
    {"Menace", "威迫"},
    {"Lifelink", "絆魂"},
});
constexpr auto black_abilities = std::to_array<Phrase>({
    {"When this creature enters, each opponent discards a card.",
     "このクリーチャーが戦場に出たとき、各対戦相手はカード１枚を捨てる。"},
    {"When this creature dies, each opponent loses 2 life.",
     "このクリーチャーが死亡したとき、各対戦相手は２点のライフを失う。"},
});
constexpr auto black_spells = std::to_array<Spell>({
    {{"Doom", "破滅"},
     instant,
     4,
     1.5,
     {"Destroy target creature.", "クリーチャー１体を対象とする。それを破壊する。"}},
    {{"Blight", "枯死"},
     instant,
     2,
     0.9,
     {"Target creature gets -2/-2 until end of turn.",
      "クリーチャー１体を対象とする。ターン終了時まで、それは－２/－２の修整を受ける。"}},
    {{"Bargain", "取引"},
     sorcery,
     3,
     0.0,
     {"You draw two cards and you lose 2 life.", "あなたはカード２枚を引き、２点のライフを失う。"}},
    {{"Whispers", "囁き"},
     sorcery,
     3,
     -0.7,
     {"Target player discards two cards.",
      "プレイヤー１人を対象とする。そのプレイヤーはカード２枚を捨てる。"}},
    {{"Summons", "呼び声"},
     sorcery,
     1,
     -0.6,
     {"Return target creature card from your graveyard to your hand.",
      "あなたの墓地にあるクリーチャー・カード１枚を対象とする。それをあなたの手札に戻す。"}},
    {{"Toll", "通行料"},
     sorcery,
     4,
     -1.3,
     {"Each opponent loses 3 life and you gain 3 life.",
      "各対戦相手は３点のライフを失い、あなたは３点のライフを得る。"}},
    {{"Plague", "疫病"},
     sorcery,
     3,
     0.3,
     {"All creatures get -2/-2 until end of turn.",
      "ターン終了時まで、すべてのクリーチャーは－２/－２の修整を受ける。"}},
});

constexpr auto red_places = std::to_array<Phrase>({
    {"Kilnridge", "窯尾根"},
    {"Embercleft", "残火谷"},
    {"Flintmarch", "燧原"},
    {"Scoriapeak", "岩滓峰"},
    {"Rustcanyon", "錆峡谷"},
    {"Sparkhollow", "火花洞"},
    {"Drumcrag", "鼓岩"},
    {"Coalwind", "炭風"},
});
constexpr auto red_creatures = std::to_array<Creature>({
    {{"Raider", "略奪者"}, {"Goblin Warrior", "ゴブリン・戦士"}, small},
    {{"Brawler", "喧嘩屋"}, {"Human Berserker", "人間・狂戦士"}, small},
    {{"Jackal", "ジャッカル"}, {"Jackal", "ジャッカル"}, small},
    {{"Smith", "鍛冶"}, {"Dwarf Artificer", "ドワーフ・工匠"}, small},
    {{"Salamander", "火蜥蜴"}, {"Salamander", "サラマンダー"}, small},
    {{"Wyvern", "飛竜"}, {"Drake", "ドレイク"}, winged},
    {{"Ogre", "オーガ"}, {"Ogre Warrior", "オーガ・戦士"}, large},
    {{"Giant", "巨人"}, {"Giant", "巨人"}, large},
});
constexpr auto red_keywords = std::to_array<Phrase>({
    {"Haste", "速攻"},
    {"First strike", "先制攻撃"},
    {"Menace", "威迫"},
    {"Trample", "トランプル"},
});
constexpr auto red_abilities = std::to_array<Phrase>({
    {"When this creature enters, it deals 1 damage to any target.",
     "このクリーチャーが戦場に出たとき、１つを対象とする。これはそれに１点のダメージを与える。"},
    {"{R}: This creature gets +1/+0 until end of turn.",
     "{R}：ターン終了時まで、このクリーチャーは＋１/＋０の修整を受ける。"},
});
constexpr auto red_spells = std::to_array<Spell>({
    {{"Bolt", "稲妻"},
     instant,
     2,
     1.4,
     {"~ deals 3 damage to any target.", "１つを対象とする。~はそれに３点のダメージを与える。"}},
    {{"Eruption", "噴火"},
     sorcery,
     5,
     0.7,
     {"~ deals 5 damage to target creature.",
      "クリーチャー１体を対象とする。~はそれに５点のダメージを与える。"}},
    {{"Spark", "火花"},
     instant,
     1,
     0.8,
     {"~ deals 2 damage to target creature.",
      "クリーチャー１体を対象とする。~はそれに２点のダメージを与える。"}},
    {{"Fury", "憤怒"},
     instant,
     2,
     -0.5,
     {"Target creature gets +3/+0 and gains first strike until end of turn.",
      "クリーチャー１体を対象とする。ターン終了時まで、それは＋３/＋０の修整を受け先制攻撃を得る。"}},
    {{"Salvo", "砲撃"},
     sorcery,
     4,
     -1.0,
     {"~ deals 4 damage to target player.",
      "プレイヤー１人を対象とする。~はそのプレイヤーに４点のダメージを与える。"}},
    {{"Landslide", "地滑り"},
     sorcery,
     4,
     -1.6,
     {"Destroy target artifact or land.", "アーティファクトか土地１つを対象とする。それを破壊する。"}},
    {{"Firestorm", "火の嵐"},
     sorcery,
     3,
     0.3,
     {"~ deals 2 damage to each creature.", "~は各クリーチャーに２点のダメージを与える。"}},
});

constexpr auto green_places = std::to_array<Phrase>({
    {"Mosswold", "苔野"},
    {"Fernhollow", "羊歯洞"},
    {"Alderdeep", "榛森"},
    {"Burrthicket", "棘藪"},
    {"Honeyglade", "蜜林"},
    {"Oakenmere", "樫池"},
    {"Dewbramble", "露茨"},
    {"Lichenvale", "地衣谷"},
});
constexpr auto green_creatures = std::to_array<Creature>({
    {{"Ranger", "レインジャー"}, {"Elf Ranger", "エルフ・レインジャー"}, small},
    {{"Druid", "ドルイド"}, {"Elf Druid", "エルフ・ドルイド"}, small},
    {{"Wolf", "狼"}, {"Wolf", "狼"}, small},
    {{"Badger", "穴熊"}, {"Badger", "アナグマ"}, small},
    {{"Boar", "猪"}, {"Boar", "猪"}, small},
    {{"Spider", "蜘蛛"}, {"Spider", "蜘蛛"}, large},
    {{"Elk", "大鹿"}, {"Elk", "大鹿"}, large},
    {{"Wurm", "ワーム"}, {"Wurm", "ワーム"}, large},
    {{"Oak", "樫"}, {"Treefolk", "ツリーフォーク"}, large},
});
constexpr auto green_keywords = std::to_array<Phrase>({
    {"Trample", "トランプル"},
    {"Reach", "到達"},
    {"Vigilance", "警戒"},
    {"Deathtouch", "接死"},
});
constexpr auto green_abilities = std::to_array<Phrase>({
    {"{T}: Add {G}.", "{T}：{G}を加える。"},
    {"When this creature enters, put a +1/+1 counter on target creature.",
     "このクリーチャーが戦場に出たとき、クリーチャー１体を対象とする。それの上に＋１/"
     "＋１カウンター１個を置く。"},
});
constexpr auto green_spells = std::to_array<Spell>({
    {{"Ambush", "待ち伏せ"},
     sorcery,
     2,
     0.9,
     {"Target creature you control fights target creature you don't control.",
      "あなたがコントロールしているクリーチャー１体とあなたがコントロールしていないクリーチャー１体を対象とす"
      "る。その前者はその後者と格闘を行う。"}},
    {{"Vigor", "活力"},
     instant,
     1,
     -0.2,
     {"Target creature gets +3/+3 until end of turn.",
      "クリーチャー１体を対象とする。ターン終了時まで、それは＋３/＋３の修整を受ける。"}},
    {{"Trail", "小道"},
     sorcery,
     2,
     -0.3,
     {"Search your library for a basic land card, put it onto the battlefield tapped, then shuffle.",
      "あなたのライブラリーから基本土地・カード１枚を探し、タップ状態で戦場に出す。その後、ライブラリーを切り"
      "直す。"}},
    {{"Snare", "罠"},
     instant,
     2,
     -0.9,
     {"Destroy target creature with flying.", "飛行を持つクリーチャー１体を対象とする。それを破壊する。"}},
    {{"Awakening", "目覚め"},
     sorcery,
     4,
     0.4,
     {"Create a 4/4 green Beast creature token.",
      "緑の４/４のビースト・クリーチャー・トークン１体を生成する。"}},
    {{"Reclamation", "再生"},
     instant,
     2,
     -1.3,
     {"Destroy target artifact or enchantment.",
      "アーティファクトかエンチャント１つを対象とする。それを破壊する。"}},
    {{"Stampede", "暴走"},
     sorcery,
     5,
     0.3,
     {"Creatures you control get +3/+3 and gain trample until end of turn.",
      "ターン終了時まで、あなたがコントロールしているすべてのクリーチャーは＋３/"
      "＋３の修整を受けトランプルを得る。"}},
});

constexpr auto artifact_places = std::to_array<Phrase>({
    {"Cogminster", "歯車院"},
    {"Tinmarket", "錫市"},
    {"Brasswick", "真鍮町"},
    {"Pewterhall", "白目堂"},
    {"Springloft", "発条楼"},
});
constexpr auto artifact_creatures = std::to_array<Creature>({
    {{"Automaton", "自動人形"}, {"Construct", "構築物"}, small},
    {{"Scarecrow", "かかし"}, {"Scarecrow", "カカシ"}, small},
    {{"Thopter", "飛行機械"}, {"Thopter", "飛行機械"}, winged},
    {{"Golem", "ゴーレム"}, {"Golem", "ゴーレム"}, large},
    {{"Juggernaut", "巨大戦車"}, {"Juggernaut", "巨大戦車"}, large},
});
constexpr auto artifact_keywords = std::to_array<Phrase>({
    {"Vigilance", "警戒"},
    {"Trample", "トランプル"},
    {"Reach", "到達"},
});
constexpr auto artifact_abilities = std::to_array<Phrase>({
    {"{T}: Add one mana of any color.", "{T}：好きな色１色のマナ１点を加える。"},
    {"When this creature dies, draw a card.", "このクリーチャーが死亡したとき、カード１枚を引く。"},
});
constexpr auto artifact_spells = std::to_array<Spell>({
    {{"Lantern", "角灯"},
     sorcery,
     3,
     -0.5,
     {"{T}: Add one mana of any color.", "{T}：好きな色１色のマナ１点を加える。"}},
    {{"Flask", "小瓶"},
     sorcery,
     1,
     -0.9,
     {"{2}, {T}, Sacrifice this artifact: Draw a card.",
      "{2}, {T}, このアーティファクトを生け贄に捧げる：カード１枚を引く。"}},
    {{"Ballista", "弩砲"},
     sorcery,
     2,
     0.2,
     {"{4}, {T}, Sacrifice this artifact: It deals 3 damage to target creature.",
      "{4}, {T}, "
      "このアーティファクトを生け贄に捧げる：クリーチャー１体を対象とする。これはそれに３点のダメージを与える"
      "。"}},
    {{"Dynamo", "発電機"}, sorcery, 2, 0.0, {"{T}: Add {C}.", "{T}：{C}を加える。"}},
    {{"Banner", "軍旗"},
     sorcery,
     4,
     0.4,
     {"Creatures you control get +1/+1.",
      "あなたがコントロールしているすべてのクリーチャーは＋１/＋１の修整を受ける。"}},
});

constexpr auto lands = std::to_array<Phrase>({
    {"Crossing", "渡し"},
    {"Ruins", "廃墟"},
    {"Terrace", "段丘"},
    {"Springs", "泉"},
    {"Causeway", "土手道"},
    {"Outpost", "前哨地"},
});

constexpr auto palettes = std::to_array<Palette>({
    {white_places, white_creatures, white_keywords, white_abilities, white_spells},
    {blue_places, blue_creatures, blue_keywords, blue_abilities, blue_spells},
    {black_places, black_creatures, black_keywords, black_abilities, black_spells},
    {red_places, red_creatures, red_keywords, red_abilities, red_spells},
    {green_places, green_creatures, green_keywords, green_abilities, green_spells},
    {artifact_places, artifact_creatures, artifact_keywords, artifact_abilities, artifact_spells},
});

}  // namespace

const Palette& palette(std::optional<Color> color) {
  return color ? palettes.at(static_cast<std::size_t>(*color)) : palettes.back();
}

std::span<const Phrase> land_nouns() {
  return lands;
}

}  // namespace ninthpick::words

// Other languages than English and Spanish, and what is told where a translation is lacking.

#include "server/library/library.hpp"
#include "tests/support/play.hpp"
#include "world/content/translation/po.hpp"

namespace earshot::test {
namespace {

Play at_the_market(const std::string& language) {
  const std::filesystem::path packs = std::filesystem::path(EARSHOT_TEST_DATA) / "../packs";
  const Stock stock = load_or_refuse({{packs / "market", packs / "german", packs / "russian"}});
  CHECK(stock.faults().empty());
  Play play(stock.library.value(), 1, {});
  play("set language " + language);
  return play;
}

void expect(Play& play, const std::vector<std::pair<std::string, std::string>>& exchanges) {
  for (const auto& [line, reply] : exchanges) CHECK_HAS(play(line), reply);
}

Play in_spanish(const std::string& lua) {
  Play play(base_with_map(lua), 1, {});
  play("set language es");
  return play;
}

}  // namespace

TEST_CASE("German has its genders and cases, in a shop and a fight", "[tongues]") {
  Play play = at_the_market("Deutsch");
  expect(play,
         {{"kaufe Nagel", "Du kaufst einen Nagel für 1 und bleibst bei 28 Talern."},
          {"kaufe 2 Nägel", "Du kaufst 2 Nägel für 2"},
          {"kaufe eine Axt", "Du kaufst eine Axt für 2"},
          {"kaufe Messer", "Du kaufst ein Messer für 5"},
          {"führe das Messer", "Du greifst zum Messer."},
          {"führe die Axt", "Du greifst zu der Axt."},
          {"open door", "You open door A."},
          {"schlage die Ratte", "Die Ratte beißt dich für 2. Leben 48 von 50."},
          {"schlage Ratte", "Du triffst die Ratte für 5. Sie ist schwer verletzt. Sie beißt dich"},
          {"schlage Ratte", "Du tötest die Ratte."}});
}

TEST_CASE("Russian has its cases and three classes of number", "[tongues]") {
  Play play = at_the_market("ru");
  expect(play, {{"купить гвоздь", "Ты покупаешь гвоздь за 1, у тебя 28 монет."},
                {"купить 2 гвоздя", "Ты покупаешь 2 гвоздя за 2, у тебя 26 монет."},
                {"купить 5 гвоздей", "Ты покупаешь 5 гвоздей за 5, у тебя 21 монета."},
                {"купить секиру", "Ты покупаешь секиру за 2, у тебя 19 монет."},
                {"купить 3 ножа", "Ты покупаешь 3 ножа за 15, у тебя 4 монеты."},
                {"взяться за секиру", "Ты берёшь секиру."},
                {"open door", "You open door A."},
                {"ударить крысу", "Крыса кусает тебя на 2 очка. Здоровье 48 из 50."},
                {"ударить крысу", "Ты бьёшь крысу на 5 очков. Она тяжело ранена. Она кусает тебя"},
                {"ударить крысу", "Ты убиваешь крысу."}});
}

TEST_CASE("an article may be elided, and a thing still answers to its English name", "[tongues]") {
  std::vector<Source> sources = read_packs({}).front().sources;
  sources.push_back({.path = "fr.lua", .pack = "fr", .layer = 1, .language = "fr"});
  sources.back().text = R"(phrases {
    ["language.name"] = "français", ["plural.one"] = "i = 0,1", ["rule.forms"] = "/ plural",
    ["word.filler"] = "la, l'",
    ["rule.contractions"] = "la e* > l'", ["noun.definite"] = "la {noun}",
    ["command.remove"] = "ranger", ["command.wield"] = "brandir",
    ["deed.wielded"] = "Tu brandis {thing}." })";
  sources.push_back({.path = "fr.po", .pack = "fr", .layer = 1});
  sources.back().translations =
      std::make_shared<const PoFile>(PoFile{"fr", {}, {{"noun", "sword", "[f] épée|épées"}}});
  Play play(load_content(std::move(sources), {}).content, 1, {});
  play("language fr");
  CHECK_HAS(play("ranger sword"), "You put away the sword.");
  CHECK_HAS(play("brandir l'épée"), "Tu brandis l'épée.");
}

TEST_CASE("CLDR's rules are read as it writes them", "[tongues]") {
  const PluralRule few("v = 0 and i % 10 = 2..4 and i % 100 != 12..14 @integer 2~4, 22~24");
  for (const int number : {2, 4, 22, 103}) CHECK(few.holds_for(number));
  for (const int number : {0, 1, 5, 12, 114}) CHECK_FALSE(few.holds_for(number));
  CHECK(PluralRule("i = 0,1 or n = 7").holds_for(7));
  for (const char* rule : {"", "n is 1", "x = 1", "n = one", "n % = 1"})
    CHECK_THROWS_AS(PluralRule(rule), std::invalid_argument);
}

TEST_CASE("a sentence with an untranslated name is told whole in English", "[tongues]") {
  Play play = in_spanish(R"(item { name = "widget" })" + arena("@..", "", "'widget', 'dagger'"));
  CHECK(play("soltar widget") == "You drop a widget.");
  CHECK(play("soltar daga") == "Sueltas una daga.");
  CHECK(play("tomar todo") == "You take a widget and a dagger.");
}

TEST_CASE("a pack that is written in Spanish is told in Spanish to everyone", "[tongues]") {
  std::vector<Source> sources = read_packs({}).front().sources;
  sources.push_back(
      {.path = "mapa.lua", .pack = "mapa", .layer = 1, .is_map = true, .language = "es"});
  sources.back().text = R"(
    item { name = "cuchara" } item { name = "mapa viejo", plural = "mapas viejos", tags = "m" }
    floor { name = "cocina", map = "@..", hero = { carries = { "cuchara", "mapa viejo", "dagger" } } })";
  Play play(load_content(std::move(sources), {}).content, 1, {});
  CHECK(play("drop cuchara") == "Sueltas una cuchara.");
  CHECK(play("drop dagger") == "You drop a dagger.");
  play("language es");
  CHECK(play("soltar el mapa") == "Sueltas un mapa viejo.");
}

TEST_CASE("a player's own words are kept, accents and all, and never translated", "[tongues]") {
  Play play = in_spanish(arena("@..\n...", "", "'dagger'"));
  CHECK_HAS(play("apodar daga sword"), "sword");
  CHECK_HAS(play("nombrar sala año"), "año");
  CHECK_HAS(play.each({"nota {who} dagger", "notas"}), "{who} dagger.");
  CHECK_HAS(play("examinar ñandú"), "ñandú");
}

TEST_CASE("history and scores follow a change of language", "[tongues]") {
  Play play(Play(9, 1).library, 9, {});
  play.each({"drop sword", "new game", "yes", "drop buckler"});
  const std::string english = play.each({"history", "scores", "summary"});
  play("set language español");
  Play back = play.reloaded();
  CHECK_HAS(back("historial"), "Sueltas");
  CHECK_HAS(back.each({"partidas", "resumen"}), "campanero");
  back("set language en");
  CHECK(back.each({"history", "scores", "summary"}) == english);
}

TEST_CASE("Spanish is read as it is typed", "[tongues]") {
  const std::string room =
      arena("#.#\n#+#\n...\n.@.\n...", "", "{ 'potion of healing', count = 9 }");
  for (const char* line :
       {"beber poción de curación", "bebe la pocion", "BEBER LA POCIÓN, por favor",
        "x poción; bébela", "x poción y luego beberla", "drink healing"}) {
    INFO(line);
    CHECK_HAS(in_spanish(room)(line), "Bebes");
  }
  for (const char* line : {"ir a", "ir a la puerta A", "ve a a", "ir al norte", "¿Ir a 1A?"}) {
    INFO(line);
    Play play = in_spanish(room);
    const int row = play.hero().at.y;
    play(line);
    CHECK(play.hero().at.y < row - 1);
  }
  Play play = in_spanish(room);
  const Point start = play.hero().at;
  play("no");
  CHECK(play.hero().at == start);
  play("paso o");
  CHECK(play.hero().at == start + Direction::west);
  for (const char* line : {"contraseña Secreto99", "contrasena Secreto99", "password Secreto99",
                           "cambiar clave Secreto99"})
    CHECK(play.game.respond(line).forget_line);
}

TEST_CASE("what players of the Spanish stumbled on is understood", "[tongues]") {
  const std::string room =
      R"(
    item { name = "whistle", verbs = { blow = "It is shrill." } }
    monster { name = "Ann", article = "", behavior = "peaceful", sells = { dagger = 1 },
      dialogue = { "Well?", choices = { { "Take the long way home", gives = "whistle" } } } })" +
      arena("@.a\n...", "", "'potion of healing', 'leather jerkin', { 'coin', count = 5 }",
            "a = 'Ann'");
  for (const auto& [line, reply] : std::vector<std::pair<std::string, std::string>>{
           {"tómate la poción", "Bebes"},
           {"tomar poción", "beber"},
           {"quiero beber la poción", "Bebes"},
           {"bebo la poción", "Bebes"},
           {"quítate el jubón; póntelo", "Te pones"},
           {"me quito el jubón; me pongo el jubón", "Te pones"},
           {"¿qué vendes?", "Daga"},
           {"cómprame una daga; suéltala", "Sueltas una daga"},
           {"empuñx", "empuña"},
           {"esperar; otra vez; turno", "turno 3"},
           {"talk to Ann; take the long way; blow eso", "It is shrill."}}) {
    INFO(line);
    Play play = in_spanish(room);
    CHECK_HAS(play.each(split(line, ';')), reply);
  }
  CHECK(in_spanish(room).game.respond("adiós").handoff.kind == Handoff::Kind::none);
}

TEST_CASE("a fault in a language's phrases is named", "[tongues]") {
  for (const auto& [phrases, fault] : std::vector<std::pair<std::string, std::string>>{
           {"language = 'Spanish'", "language must be a code"},
           {"language = 'es', ['deed.woke'] = '{who:x|y|z|a|b} {who}.'", "has 5 forms"},
           {"language = 'es', ['deed.woke'] = '{who:dat} despierta.'", "asks for dat"},
           {"language = 'es', ['deed.woke'] = 'Despierta {who:o}.'", "missing the slot who"},
           {"language = 'es', ['turn.passes'] = 'Pasa 1 turno.'", "spoken as uno"},
           {"language = 'fr', ['form.x'] = '{:x}'", "ask for no other form"},
           {"language = 'fr', ['plural.one'] = 'sometimes'", "not a rule as CLDR writes them"}})
    CHECK_HAS(faults_of({"phrases { " + phrases + " }"}), fault);
}

TEST_CASE("words agree with a player who chooses the feminine", "[tongues]") {
  Play play = in_spanish(arena("@.", "", "{ 'flask', count = 3 }") +
                         R"(item { name = "flask", consumed = true,
    use = { effects = { { "status", name = "confused", amount = 5 } } } })");
  CHECK_HAS(play.each({"usar flask", "sí"}), "Estás confundido.");
  play.each({"esperar 9", "esperar 9", "soy mujer"});
  CHECK_HAS(play.each({"usar flask", "sí"}), "Estás confundida.");
  CHECK_HAS(play.reloaded()("estado"), "confundida");
}

TEST_CASE("a language can be set in the words of any other", "[tongues]") {
  for (const char* line : {"ajustar idioma español", "idioma es", "set language es"}) {
    Play play = at_the_market("ru");
    play(line);
    CHECK_HAS(play("turno"), "turno 1");
  }
}

TEST_CASE("someone who is asked and is not here is not taken for a topic", "[tongues]") {
  Play play = in_spanish(arena("@m", "behavior = 'peaceful', topics = { tea = 'No.' }"));
  CHECK(play("pregunta a Odile por el té") == "No ves nada llamado odile.");
}

}  // namespace earshot::test

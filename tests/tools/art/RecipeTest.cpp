#include "art/Recipe.h"

#include <gtest/gtest.h>

#include "Support/ErrorChecks.h"
#include "Support/Scratch.h"
#include "art/Generate.h"

namespace talus::art {
namespace {

const std::string heading = "talus-art 1\ncollection 17\n";

void expect_refused(const std::string& text, std::string_view place, std::string_view words) {
    EXPECT_TRUE(test::message_matches(test::error_of([&] { parse_recipe("a.recipe", text); }), place, words))
        << text;
}

TEST(Recipe, SettingsOverrideDefaultsForOneFrame) {
    const Recipe recipe = parse_recipe("a.recipe", heading +
                                                       "colour red ff0033  # a comment\n"
                                                       "default base=red rows=3\n"
                                                       "0 first panels rows=5\n"
                                                       "1 second rock\n");
    EXPECT_EQ(recipe.collection, 17);
    ASSERT_EQ(recipe.textures.size(), 2U);
    EXPECT_EQ(recipe.textures[0].style.rows, 5);
    EXPECT_EQ(recipe.textures[1].style.rows, 3);
    EXPECT_EQ(recipe.textures[1].material->name, "rock");
    EXPECT_DOUBLE_EQ(recipe.textures[1].style.base.b, 0x33 / 255.0);
    EXPECT_NE(recipe.textures[0].seed, recipe.textures[1].seed);
}

TEST(Recipe, RepeatsTakeTheirTexturesInTurn) {
    const Recipe recipe = parse_recipe("a.recipe", heading + "0 a rock\n1 b sand\nrepeat 2-4 b a\nrepeat 5 a\n");
    EXPECT_EQ(recipe.frames, (std::vector{0, 1, 1, 0, 1, 0}));
}

TEST(Recipe, ErrorsGiveTheLineAndARemedy) {
    expect_refused("\ntalus-art 2\n", "a.recipe:2:", "`talus-art 1`");
    expect_refused("talus-art 1\n0 a rock\n", "a.recipe:2:", "`collection NUMBER`");
    expect_refused(heading, "a.recipe: ", "no frames");
    expect_refused(heading + "0 a pannels\n", "a.recipe:3:", "Did you mean `panels`?");
    expect_refused(heading + "0 a rock colums=2\n", "a.recipe:3:", "Did you mean `columns`?");
    expect_refused(heading + "0 a rock rows=0\n", "a.recipe:3:", "from 1 to 32");
    expect_refused(heading + "0 a rock wear=2\n", "a.recipe:3:", "from 0 to 1");
    expect_refused(heading + "0 a rock base=12345g\n", "a.recipe:3:", "six hexadecimal digits");
    expect_refused(heading + "0 a rock\n2 b rock\n", "a.recipe:4:", "the next is 1");
    expect_refused(heading + "0 a rock\n1 a rock\n", "a.recipe:4:", "Rename");
    expect_refused(heading + "0 wall rock\nrepeat 1 wal\n", "a.recipe:4:", "Did you mean `wall`?");
}

TEST(Recipe, TwoCannotFillOneCollection) {
    const Recipe recipe = parse_recipe("a.recipe", heading + "0 a rock\n");
    EXPECT_THROW(generate_collections({recipe, recipe}), InputError);
}

TEST(GeneratorCommandLine, BadUsageHasStatusTwoAndHelpHasZero) {
    const test::Scratch scratch;
    for (const char* program : {"talus-art", "talus-sound"}) {
        EXPECT_TRUE(scratch.run(program, {"a", "--help"}).output.starts_with("usage: "));
        EXPECT_TRUE(test::message_matches(scratch.run(program, {"-x"}).messages, program,
                                          "there is no option -x\nusage: "));
        EXPECT_EQ(scratch.run(program, {"a", "-o"}).status, 2);
        EXPECT_EQ(scratch.run(program, {"absent", "-o", "out"}).status, 1);
    }
}

}  // namespace
}  // namespace talus::art

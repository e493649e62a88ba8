// What docs/limits.md promises: a quick refusal past each limit.
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <zip.h>

#include <boost/filesystem/operations.hpp>
#include <cstdlib>

#include "Core/Limits.h"
#include "Files/Pictures/Pict.h"
#include "Files/Shapes/PatchedShapes.h"
#include "Files/Sounds/SoundsReader.h"
#include "Files/Terminals/TerminalChunk.h"
#include "Platform/Disk.h"
#include "Platform/Zip.h"
#include "Support/BinaryLayout.h"
#include "Support/ErrorChecks.h"
#include "Support/Scratch.h"
#include "Support/StoredGames.h"

namespace talus::test {
namespace {

namespace fs = boost::filesystem;
using testing::HasSubstr;
using testing::ThrowsMessage;
using Entries = std::vector<std::pair<std::string, std::string>>;

#ifdef __SANITIZE_ADDRESS__
constexpr std::string_view caps = "true";  // The sanitizer reserves terabytes.
#else
constexpr std::string_view caps = "ulimit -d 1000000 && ulimit -t 30";
#endif

std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) all += text;
    return all;
}

class Limits : public testing::Test {
protected:
    Limits() {
        scratch.write("s/Map.sceA", wad_of({Corridor(2).chunks()}));
        scratch.write("tick.txt", "1 -\n");
    }

    void write_zip(const std::string& name, const Entries& entries, int method = ZIP_CM_STORE) const {
        zip_t* const archive = zip_open(scratch.write(name, "").c_str(), ZIP_TRUNCATE, nullptr);
        ASSERT_NE(archive, nullptr);
        for (const auto& [inside, text] : entries) {
            zip_source_t* const source = zip_source_buffer(archive, text.data(), text.size(), 0);
            zip_set_file_compression(archive, zip_file_add(archive, inside.c_str(), source, 0), method, 1);
        }
        ASSERT_EQ(zip_close(archive), 0);
    }

    /// Given 1 GB and 30 s, talus must exit with 1, and give the place, the problem and a line of remedy.
    testing::AssertionResult refuses(std::string_view arguments, std::string_view place,
                                     std::string_view words) const {
        return fails(fmt::format("talus {} --script tick.txt", arguments), place, words);
    }

    testing::AssertionResult refuses_plan(const std::string& body, std::string_view words) const {
        scratch.write("a.plan", "plan 1\nlevel A\nstart 0.5,0.5\n" + body);
        return fails("talus-map build a.plan -o a.sceA", "a.plan", words);
    }

    testing::AssertionResult fails(std::string_view arguments, std::string_view place,
                                   std::string_view words) const {
        const std::string command = fmt::format("cd '{}' && {} && '{}/bin/'{} 2>messages; test $? = 1",
                                                scratch.path(""), caps, TALUS_BINARY_DIR, arguments);
        const bool has_failed_cleanly = std::system(command.c_str()) == 0;
        const std::string messages = scratch.read("messages");
        if (!has_failed_cleanly || messages.find("\n  ") == std::string::npos)
            return testing::AssertionFailure() << "not a refusal with a remedy: " << messages;
        return message_matches(messages, place, words);
    }

    /// Makes a sparse file, whose zeros take no disk space.
    void write_padded(const std::string& name, std::string_view start, std::size_t size) const {
        fs::resize_file(scratch.write(name, start), size);
    }

    Scratch scratch;
};

TEST_F(Limits, OfAFilesSize) {
    write_padded("big.sceA", "", 1024 * mebibyte + 1);
    EXPECT_TRUE(refuses("big.sceA", "big.sceA", "larger than 1 GiB"));
    write_padded("big.mml", "<marathon>", 64 * mebibyte + 1);
    EXPECT_TRUE(refuses("s --slopes big.mml", "big.mml", "larger than 64 MiB"));
    write_padded("big.save", "Talus save 1", 128 * mebibyte + 1);
    EXPECT_TRUE(refuses("big.save", "big.save", "larger than 128 MiB"));
}

TEST_F(Limits, OfXml) {
    const auto nested = [](int depth) { return repeated("<a>", depth) + repeated("</a>", depth); };
    for (const auto& [text, words] :
         Entries{{nested(65), "nest more than 64"},
                 {nested(400'000), "nest more than 64"},
                 {repeated("<a/>", 1'000'001), "more than 1000000 tags"},
                 {"<a" + repeated(" b=''", 4'000'001) + "/>", "more than 4000000 attributes"},
                 {"<a" + repeated(" b=''", 1001) + "/>", "more than 1000 attributes"},
                 {std::string(4'000'001, '\n'), "more than 4000000 lines"}}) {
        scratch.write("s/MML/a.mml", text);
        EXPECT_TRUE(refuses("s", "s/MML/a.mml", words));
    }
    scratch.write("s/MML/a.mml", nested(64));
    EXPECT_EQ(scratch.run("talus-map", {"info", "s"}).status, 0);
}

TEST_F(Limits, OfPluginsAndTheirMml) {
    const auto listing = [](int times) {
        return "<plugin name='p'>" + repeated("<mml file='a.mml'/>", times) + "</plugin>";
    };
    scratch.write("s/Plugins/a.mml", std::string(mebibyte, ' '));
    scratch.write("s/Plugins/Plugin.xml", listing(1001));
    EXPECT_TRUE(refuses("s", "s/Plugins/Plugin.xml:1", "more than 1000 things"));
    const std::string patch =
        "\n<map_patch>" + repeated("<checksum>1</checksum>", 5000) + "<resource/></map_patch>";
    scratch.write("s/Plugins/Plugin.xml", "<plugin name='p'>" + patch + patch + "</plugin>");
    EXPECT_TRUE(refuses("s", "s/Plugins/Plugin.xml:3", "more than 10000 checksums and resources"));
    scratch.write("s/Plugins/Plugin.xml", listing(65));
    EXPECT_TRUE(refuses("s", "s/Plugins/a.mml", "more than 2000 files or 64 MiB"));
    for (int i = 0; i < 1000; ++i) scratch.write(fmt::format("s/Plugins/{}/Plugin.xml", i), listing(0));
    EXPECT_TRUE(refuses("s", "s/Plugins: ", "more than 1000 plugins"));
}

TEST_F(Limits, OfPatches) {
    scratch.write("s/Plugins/Plugin.xml",
                  "<plugin name='p'>" + repeated("<shapes_patch file='a'/>", 1000) + "</plugin>");
    write_padded("s/Plugins/a", "", 16 * mebibyte);
    EXPECT_TRUE(refuses("s", "s/Plugins/a", "more than 256 MiB"));

    // A blank bitmap of 2^12 by 2^12 takes only 32 KiB.
    const BinaryLayout blank = BinaryLayout(30 + 8 * 4096).i16(0, {4096, 4096, -1});
    const BinaryLayout bitmap = BinaryLayout(12).text(0, "bmap").i32(8, {blank.size()}).add(blank);
    std::int64_t pixels_left = 4096 * 4096 + 1;
    const Bytes patch = BinaryLayout().i32(0, {1, 8}).add(bitmap).add(BinaryLayout().text(0, "endc")).bytes;
    EXPECT_EQ(read_shapes_patch("a", patch, pixels_left).size(), 1U);
    EXPECT_TRUE(message_matches(error_of([&] { read_shapes_patch("b", patch, pixels_left); }), "b",
                                "past 268435456 pixels"));

    const BinaryLayout counts = BinaryLayout(556).i32(0, {1, 8}).text(8, "cldf").i16(20, {32767}).text(556, "endc");
    EXPECT_EQ(read_shapes_patch("c", counts.bytes).at(0).counts->colour_tables, 64);
}

TEST_F(Limits, OfSlopes) {
    // 973 times two polygons, with 257 surfaces each, is 500,122.
    const std::string half = "<slopes><level><polygon index='" + repeated("0-1 ", 973) + "'><floor><motion>" +
                             repeated("<key seconds='1'/>", 256) + "</motion></floor></polygon></level></slopes>";
    // With four waves, each of those surfaces counts twice.
    std::string rippled = half;
    rippled.insert(rippled.find("<motion>"), repeated("<wave amplitude='0.01' wavelength='1'/>", 4));
    for (const auto& [text, words] : Entries{{half + half, "more than 1000000 surfaces"},
                                             {rippled, "more than 1000000 surfaces"},
                                             {repeated("<slopes/>", 2001), "more than 2000 <slopes>"}}) {
        scratch.write("s/Map.slopes.mml", text);
        EXPECT_TRUE(refuses("s", "s/Map.slopes.mml", words));
    }
}

TEST_F(Limits, OfPhysics) {
    std::string keys;
    for (int i = 0; i <= 256; ++i) keys += fmt::format(" k{}=1", i);
    for (const auto& [text, words] : Entries{{repeated("effect usual\n", 4097), "more than 4096 effect records"},
                                             {"effect usual" + keys, "more than 256 keys"},
                                             {std::string(4 * mebibyte, '#'), "larger than 4 MiB"}}) {
        scratch.write("s/Physics.physics", "physics 1\n" + text);
        EXPECT_TRUE(refuses("s", "s/Physics.physics", words));
    }
}

TEST_F(Limits, OfPlans) {
    const std::string round_row = "row circle(0,0,9,360),0\n";
    const std::string grid = "ground g 0,0 cell=0.125\n" + repeated("row" + repeated(" 0", 200) + "\n", 200);
    for (const auto& [body, words] :
         Entries{{std::string(4 * mebibyte, '\n'), "larger than 4 MiB"},
                 {std::string(65537, '#'), "more than 65536 characters"},
                 {"room a" + repeated(" circle(0,0,9,360)", 12), "more than 4096 points"},
                 {"mesh m\n" + repeated(round_row, 182), "more than 65536 points"},
                 {"style s\nmesh m\n" + repeated("band like=s\n", 1001), "more than 1000 bands"},
                 {repeated("fog 000000 1\n", 1001), "1000 pieces of MML at most"},
                 {grid + "motion floor\n" + repeated("key 1\n", 256), "more than 4000000 parts"},
                 {grid, "more than a map's 32767"}})
        EXPECT_TRUE(refuses_plan(body, words));
}

TEST_F(Limits, OfTerminalText) {
    // 2,000 pages all show the same 9,000 letters.
    BinaryLayout terminal = BinaryLayout(10).i16(0, {10 + 12 * 2000 + 9000, 0, 0, 2000});
    for (int i = 0; i < 2000; ++i) terminal.add(BinaryLayout(12).i16(8, {9000}));
    terminal.text(terminal.size(), std::string(9000, '\0'));
    EXPECT_THAT([&] { read_terminals(terminal.bytes); },
                ThrowsMessage<FormatError>(HasSubstr("more than 16000000 characters")));
}

TEST_F(Limits, OfZipArchives) {
    const std::string name = "s/Plugins/p.zip";
    write_zip(name, {{"Plugin.xml", std::string(65 * mebibyte, ' ')}}, ZIP_CM_DEFLATE);
    EXPECT_TRUE(refuses("s", name, "more than 100 times its size"));

    Entries many;
    for (int i = 0; i <= 30'000; ++i) many.emplace_back(std::to_string(i), "");
    write_zip(name, many);
    EXPECT_TRUE(refuses("s", name, "more than 30000 files"));

    write_zip(name, {{"a", std::string(mebibyte + 1, ' ')}}, ZIP_CM_DEFLATE);
    const auto unpacking = [&](std::size_t largest) {
        return error_of([&] { read_from_zip(scratch.path(name), "a", largest); });
    };
    EXPECT_EQ(unpacking(mebibyte + 1), "accepted");
    EXPECT_TRUE(message_matches(unpacking(mebibyte), scratch.path(name + "/a"), "more than 1 MiB"));

    // Alter the size's third byte in the entry's header and in the directory, so that both claim 1 byte.
    std::string lying = scratch.read(name);
    lying[24] = lying[lying.rfind("PK\1\2") + 26] = 0;
    scratch.write(name, lying);
    EXPECT_TRUE(message_matches(unpacking(mebibyte), scratch.path(name + "/a"), "cannot unpack it"));
}

TEST_F(Limits, OfSavedGamesAndFilms) {
    scratch.write("a.save", wrap_version_1(save_file_type, std::string(4'000'001, '[')));
    EXPECT_TRUE(refuses("a.save", "a.save", "more than 4000000 values"));
    // Ten days are 25,920,000 ticks.
    for (const auto& [lines, words] : Entries{{"1 0 0 0 0\n25920000 0 0 0 0\n", "more than ten days"},
                                              {repeated("1 ", 101), "more than 200 characters"},
                                              {std::string(8'000'001, '\n'), "more than 8000000 lines"}}) {
        scratch.write("a.film", wrap_version_1(
                                    film_file_type,
                                    std::string(ByteView(wrap_version_1(save_file_type, "{}\n")).chars()) + lines));
        EXPECT_TRUE(refuses("a.film", "a.film", words));
    }
    scratch.write("a.save", encode_zip({{"talus-save.json", Bytes(65 * mebibyte, ' ')}}));
    EXPECT_TRUE(refuses("a.save", "a.save", "more than 100 times its size"));
}

TEST_F(Limits, OfRecordsInALevel) {
    Corridor level(2);
    level.points.bytes.resize(std::size_t{4} * 32768);
    scratch.write("s/Map.sceA", wad_of({level.chunks()}));
    EXPECT_TRUE(refuses("s", "s/Map.sceA", "more than 32767"));
    scratch.write("s/Map.sceA", wad_of({Corridor(2).chunks(Chunks(996, {"none", BinaryLayout()}))}));
    EXPECT_TRUE(refuses("s", "s/Map.sceA", "more than 1000 chunks"));
}

TEST_F(Limits, OfShapes) {
    // In each collection, 32,767 sequences are one and the same, of 8 views of 32,767 frames: 34 GB in all.
    constexpr int most = 32767;
    constexpr int sequence = 544 + 4 * most;
    BinaryLayout collection =
        BinaryLayout(sequence + 88 + 16 * most).i16(14, {most}).i32(16, {544}).i16(sequence + 38, {8, most});
    for (int i = 0; i < most; ++i) collection.i32(544 + 4 * i, {sequence});
    BinaryLayout file(1024);
    for (int i = 0; i < 32; ++i) file.i32(32 * i + 4, {1024, collection.size()});
    scratch.write("s/Shapes.shpA", file.add(collection).bytes);
    EXPECT_TRUE(refuses("s", "s/Shapes.shpA", "more than 1000000 frames"));

    // One bitmap, of 2^14 by 2^14 + 1.
    const BinaryLayout vast =
        BinaryLayout(600).i16(26, {1}).i32(28, {544}).i32(544, {548}).i16(548, {16384, 16385});
    const ShapesFile shapes("Vast", {BinaryLayout(1024).i32(4, {1024, vast.size()}).add(vast).bytes});
    EXPECT_TRUE(message_matches(error_of([&] { shapes.collection(0); }), "Vast", "past 268435456 pixels"));
}

TEST_F(Limits, OfASampleAndAJpeg) {
    const BinaryLayout sound =
        BinaryLayout(36).i16(0, {2, 0, 1, 0x8051}).i32(10, {14}).i32(18, {32'000'001, 22050 << 16});
    EXPECT_THAT([&] { decode_sound_resource(sound.bytes); },
                ThrowsMessage<FormatError>(HasSubstr("more than 32000000 values")));

    // The frame in the first segment is a thumbnail's, and does not count.
    const BinaryLayout jpeg = BinaryLayout(40)
                                  .i16(0, {0xFFD8, 0xFFE1, 12, 0xFFC0, 8, 0x0800, 0x0100, 0x0100, 0xFFC2, 17})
                                  .i16(21, {60000, 4097});
    const BinaryLayout image =
        BinaryLayout(160).i16(0, {0x8200}).i32(2, {154 + jpeg.size()}).i32(74, {86}).text(78, "jpeg").add(jpeg);
    const BinaryLayout pict =
        BinaryLayout(14).i16(6, {1, 1, 0x0011, 0x02FF}).add(image).add(BinaryLayout().i16(0, {0xFF}));
    EXPECT_THAT([&] { decode_pict(pict.bytes, [](ByteView) { return Raster(1, 1); }); },
                ThrowsMessage<FormatError>(HasSubstr("4097 by 60000, and must be at most 4096")));
}

TEST_F(Limits, OfVerticesForCurves) {
    // The cheapest way to many vertices is one wave, with both of a room's surfaces in all of many rooms.
    constexpr int rooms = 30;
    scratch.write("s/Map.sceA", wad_of({Corridor(rooms).chunks()}));
    const std::string wave = "<wave amplitude='0.2' wavelength='0.0625' direction='30'/>";
    std::string polygons;
    for (int i = 0; i < rooms; ++i)
        polygons += fmt::format("<polygon index='{0}'><floor>{1}</floor><ceiling>{1}</ceiling></polygon>", i, wave);
    scratch.write("s/Map.slopes.mml",
                  "<marathon><slopes><level index='0'>" + polygons + "</level></slopes></marathon>");
    EXPECT_TRUE(refuses("s --screenshot a.png --size 64x64", "level \"Corridor\"", "more than 4000000 vertices"));
}

}  // namespace
}  // namespace talus::test

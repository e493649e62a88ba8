#include "Fuzz/Seeds.h"

#include "Core/Text.h"
#include "Files/Map/MapWriter.h"
#include "Files/Physics/PhysicsRecords.h"
#include "Files/Physics/StandardPhysics.h"
#include "Files/Shapes/ShapesWriter.h"
#include "Files/Terminals/TerminalChunk.h"
#include "Files/Terminals/TerminalCompiler.h"
#include "Game/Saves/Json.h"
#include "Game/Saves/Resume.h"
#include "GameWorld/Combat/Projectiles.h"
#include "GameWorld/Objects/Props.h"
#include "MML/Slopes/SlopesWriter.h"
#include "Platform/Disk.h"
#include "Platform/Encoding.h"
#include "Support/BinaryLayout.h"
#include "Support/RandomLevel.h"
#include "Support/Scratch.h"
#include "Support/StoredGames.h"
#include "plan/Compiler.h"
#include "plan/Parser.h"

namespace talus::fuzz {
namespace {

using test::BinaryLayout;

Bytes source_file(const std::string& name) {
    return read_file(TALUS_SOURCE_DIR "/tests/" + name);
}

Bytes bytes_of(std::string_view text) {
    return ByteView(text).copy();
}

BinaryLayout layout_of(ByteView bytes) {
    return BinaryLayout().put(0, bytes);
}

Collection small_collection(CollectionKind kind, int sequences) {
    const Sequence sequence{
        .name = "walk", .frames_per_view = 2, .ticks_per_frame = 2, .key_frame = 1, .frames = {0, 1}};
    return {kind,
            {ColourTable{}},
            {{.bitmap = 0, .left = -100, .right = 100, .top = 800}, {.bitmap = 1, .flip_x = true}},
            {{2, 3, true, {0, 3, 4, 5, 0, 6}}, {2, 2, false, {3, 4, 5, 6}}},
            std::vector(sequences, sequence)};
}

BinaryLayout shapes_patch() {
    const BinaryLayout bitmap = BinaryLayout(38).i16(0, {2, 2, 2}).i32(38, {0x03040506});
    const BinaryLayout sequence = BinaryLayout(88).i16(38, {1, 1, 2}).i16(88, {0});
    return BinaryLayout()
        .i32(0, {9, 8})
        .add(BinaryLayout(548).text(0, "cldf").i16(10, {1, 1}).i16(18, {2}).i16(24, {2}).i16(30, {2}))
        .add(BinaryLayout(16).text(0, "ctab"))
        .add(BinaryLayout(44).text(0, "llsh"))
        .add(BinaryLayout(12).text(0, "hlsh").i32(8, {sequence.size()}).add(sequence))
        .add(BinaryLayout(12).text(0, "bmap").i32(8, {bitmap.size()}).add(bitmap))
        .add(BinaryLayout().text(0, "endc"));
}

BinaryLayout eight_bit_sample() {
    return BinaryLayout(22).i32(4, {4, 22050 << 16}).i32(22, {0x8090A070});
}

BinaryLayout sounds_patch() {
    const BinaryLayout sample = eight_bit_sample();
    return BinaryLayout(76).text(0, "sndc").i16(6, {3}).i16(24, {1}).i32(36, {sample.size()}).add(sample);
}

/// Builds a picture with three 2 by 2 bitmaps: packed with a colour table, direct, and a JPEG frame.
std::vector<BinaryLayout> pictures() {
    const BinaryLayout start =
        BinaryLayout(14).i16(6, {2, 2, 0x0011, 0x02FF, 0x0001, 10, 0, 0, 2, 2, 0x00A1, 0, 2, 0});
    const BinaryLayout places = BinaryLayout().i16(0, {0, 0, 2, 2, 0, 0, 2, 2, 0});
    const BinaryLayout packed = BinaryLayout(64).i16(0, {0x98, 0x8008, 0, 0, 2, 2}).i16(30, {8, 1});
    const BinaryLayout direct = BinaryLayout(52).i16(0, {0x9A, 0, 0, 0x8008, 0, 0, 2, 2}).i16(34, {32, 3});
    const BinaryLayout rows = BinaryLayout().u8(0, {2, 0xF9, 0, 2, 0xF9, 1});
    const BinaryLayout jpeg = BinaryLayout(180).i16(0, {0x8200}).i32(2, {174}).i32(74, {86}).text(78, "jpeg");
    return {BinaryLayout(start).add(packed).add(places).add(rows),
            BinaryLayout(start).add(direct).add(places).add(rows),
            BinaryLayout(start).add(BinaryLayout(jpeg).i16(160, {0xFFD8, 0xFFC0, 17, 0x0800, 0x0200, 0x0200}))};
}

BinaryLayout apple_single(ByteView data, ByteView resources) {
    return BinaryLayout(26)
        .i32(0, {0x00051600, 0x00020000})
        .i16(24, {2})
        .i32(26, {1, 50, data.size(), 2, 50 + data.size(), resources.size()})
        .add(layout_of(data))
        .add(layout_of(resources));
}

BinaryLayout mac_binary(ByteView data, ByteView resources) {
    BinaryLayout file =
        BinaryLayout(128).u8(1, {1, 'M'}).i32(83, {data.size(), resources.size()}).add(layout_of(data));
    return file.put((file.size() + 127) / 128 * 128, resources);
}

}  // namespace

BuiltPlan build_plan(ByteView text) {
    Warnings warnings;
    const plan::Plan plan = plan::parse_plan("a.plan", decode_text(text));
    plan::CompiledLevel compiled = plan::compile(plan, warnings);
    Slopes slopes;
    slopes.levels.push_back({0, compiled.level.name, std::move(compiled.slopes), plan.settings});
    return {encode_map("Map", {&compiled.level, 1}, {&plan.scripts, 1}), write_slopes(slopes)};
}

const BuiltPlan& yard() {
    static const BuiltPlan built = build_plan(source_file("Fuzz/seeds/yard.plan"));
    return built;
}

const Bytes& plain_shapes() {
    static const Bytes file = [] {
        Collections collections;
        collections.fill(small_collection(CollectionKind::objects, 1));
        return encode_shapes(collections);
    }();
    return file;
}

const std::string& yard_folder() {
    static const test::Scratch scratch;
    static const std::string folder = [] {
        scratch.write("Map.slopes.mml", yard().slopes);
        scratch.write("Shapes.shpA", plain_shapes());
        return folder_of(scratch.write("Map.sceA", yard().map));
    }();
    return folder;
}

const GameState& yard_game() {
    static const GameState game = [] {
        Warnings warnings;
        GameState played = load_game({{yard_folder()}}, warnings);
        Random random{1};
        for (int i = 0; i < 2 * ticks_per_second; ++i)
            tick(played.world, std::array{test::random_fighting(random)});
        // Add the records that the fuzzer is unlikely to produce by itself.
        const Spot air = played.world.monsters.front().spot.raised_by(fine_per_world);
        for (const Index rocket_or_grenade : {0, 1}) fire(played.world, {.type = rocket_or_grenade, .muzzle = air});
        add_effect(played.world, 0, air);
        return played;
    }();
    return game;
}

PluginListing read_listing(std::string_view text) {
    constexpr std::string_view heading = "== ";
    PluginListing listing;
    for (const std::string_view line : lines_of(text)) {
        if (line.starts_with(heading)) {
            listing.zipped.emplace_back(line.substr(heading.size()), "");
        } else {
            (listing.zipped.empty() ? listing.manifest : listing.zipped.back().second).append(line).append("\n");
        }
    }
    return listing;
}

std::vector<Bytes> wad_seeds() {
    const test::Corridor level(1);
    const BinaryLayout script = BinaryLayout().text(
        0,
        "<marathon_levels><default><mml resource='128'/><music file='a'/><random_order on='1'/></default>"
        "<end_screens index='1' count='1'/></marathon_levels>");
    const Bytes plain = test::wad_of({level.chunks()});
    const BinaryLayout wad_picture = BinaryLayout().i16(0, {0, 0, 2, 2, 16, 1, 2, 3, 4});
    std::vector<Bytes> seeds{test::wad_of({level.chunks({}, true)}, 0, 0),
                             test::wad_of({level.chunks({{"ShPa", shapes_patch()}, {"SnPa", sounds_patch()}}),
                                           {{"text", script}, {"pict", wad_picture}}},
                                          4, 1, 127),
                             mac_binary(plain, test::fork_of("TEXT", 128, script)).bytes};
    for (const BinaryLayout& picture : pictures())
        seeds.push_back(apple_single(plain, test::fork_of("PICT", 128, picture)).bytes);
    return seeds;
}

std::vector<Bytes> map_seeds() {
    // A merged level and one of Marathon 1, each with a lift and a monster.
    test::Corridor level(3);
    level.polygons.i16(128, {5});
    level.objects.add(BinaryLayout(16).i16(0, {0, 8, 256, 2, 2560, 512}));
    const BinaryLayout merged_lift = BinaryLayout(140).i32(2, {0x0401}).i16(6, {17, 10, 0, 512, 2048, 2048, 1});
    const BinaryLayout old_lift = BinaryLayout(32).i16(2, {17, 10, 512, 0}).i32(10, {0x0401}).i16(14, {1});
    const BinaryLayout old_light = BinaryLayout(32).i16(2, {3}).i32(8, {0, 65536}).i16(16, {30});
    return {yard().map, test::wad_of({level.chunks({{"PLAT", merged_lift}}, true)}),
            test::wad_of({level.chunks({{"plat", old_lift}, {"LITE", old_light}}, true)}, 0, 0)};
}

std::vector<Bytes> shapes_seeds() {
    // Patch the collections of the weapons, the shots, the fighter and the walls.
    std::vector<Bytes> seeds{shapes_patch().bytes};
    for (const int number : {1, 4, 9, 17}) {
        Collections collections;
        collections[number] = small_collection(number == 17 ? CollectionKind::walls : CollectionKind::objects, 14);
        seeds.push_back(encode_shapes(collections));
    }
    const ByteView walls = seeds.back();
    seeds.push_back(test::fork_of(".256", 128 + 17, layout_of(walls.from(walls.i32(32 * 17 + 4), "walls"))));
    return seeds;
}

std::vector<Bytes> sounds_seeds() {
    // The writer's own files have room for 430 sounds, which would take most of the fuzzer's changes.
    const BinaryLayout stereo = BinaryLayout(72).i32(4, {2, 44100 << 16}).u8(20, {0xFF}).i32(22, {2}).i16(48, {16});
    const BinaryLayout samples = eight_bit_sample().add(stereo);
    const BinaryLayout sound =
        BinaryLayout(64).i16(16, {2}).i32(20, {388, 0, samples.size(), 0, eight_bit_sample().size()});
    const BinaryLayout file =
        BinaryLayout(260).i32(0, {1}).text(4, "snd2").i16(8, {2, 1}).add(sound).add(sound).add(samples);
    const BinaryLayout resource = BinaryLayout().i16(0, {2, 0, 1, 0x8051, 0}).i32(10, {14}).add(eight_bit_sample());
    return {file.bytes, sounds_patch().bytes, apple_single({}, test::fork_of("snd ", 1, resource)).bytes};
}

std::vector<Bytes> physics_seeds() {
    Physics few = standard_physics();
    few.monsters.resize(10);
    few.effects.resize(4);
    few.projectiles.resize(6);
    few.weapons.resize(4);
    const Bytes modern = encode_physics("Physics", few);

    // The same bytes, taken for Marathon 1's shorter records, make odd physics that still load.
    const Wad wad = parse_wad(modern);
    BinaryLayout old;
    const auto add_block = [&](std::string_view tag, std::string_view from, int size, int old_size, int count) {
        old.add(BinaryLayout(12).text(0, tag).i16(8, {count, old_size}));
        const std::vector<ByteView> records = wad.entries.front().payload(from).records(size, "record");
        for (int i = 0; i < count; ++i) old.add(layout_of(records[i].slice(0, old_size, "record")));
    };
    add_block("phys", "PXpx", 104, 100, 2);
    add_block("mons", "MNpx", 156, 138, 1);
    add_block("effe", "FXpx", 14, 6, 2);
    add_block("proj", "PRpx", 48, 36, 3);
    add_block("weap", "WPpx", 134, 120, 2);
    return {modern, old.bytes, source_file("Fuzz/seeds/yard.physics"), source_file("samples/physics-1.physics")};
}

std::vector<Bytes> terminals_seeds() {
    const Bytes source = source_file("Fuzz/seeds/terminal.txt");
    return {source, encode_terminals(compile_terminals("terminal.txt", decode_text(source))),
            bytes_of(";L000\r#logon\r$B100%%$b\r#information\r%r\r#checkpoint 0\rThere.\r#briefing 1\rGo.\r"
                     "#unfinished\rNot yet.\r#success\rDone.\r#failure\rLost.\r")};
}

std::vector<Bytes> slopes_seeds() {
    return {bytes_of(yard().slopes), source_file("Fuzz/seeds/yard.slopes.mml"),
            source_file("Fuzz/seeds/rules.mml")};
}

std::vector<Bytes> plugins_seeds() {
    const Bytes listing = source_file("Fuzz/seeds/plugins.txt");
    return {listing, test::zip_of(read_listing(ByteView(listing).chars()).zipped)};
}

std::vector<Bytes> plans_seeds() {
    return {source_file("Fuzz/seeds/yard.plan"), source_file("samples/plan-1.plan"),
            source_file("samples/plan-1-combat.plan"), source_file("samples/plan-1-curves.plan")};
}

std::vector<Bytes> saves_seeds() {
    const GameState& game = yard_game();
    Json saved = state_to_json(game);
    saved.update({{"level", game.level_number},
                  {"level_name", game.world.level.name},
                  {"map", ""},
                  {"map_checksum", game.data().checksum},
                  {"slopes_checksum", checksum_of_slopes(game.data().level)},
                  {"time", 0}});
    const std::string text = saved.dump();
    return {bytes_of(text.substr(0, text.rfind('}')))};
}

const std::string& yard_save() {
    static const test::Scratch scratch;
    static const std::string path = [] {
        save_game(scratch.path("yard.save"), yard_game());
        return scratch.path("yard.save");
    }();
    return path;
}

std::vector<Bytes> archives_seeds() {
    std::vector<Bytes> seeds;
    for (const std::string& name : files_in_zip(yard_save()))
        seeds.push_back(bytes_of(name + '\n' + test::member_of(yard_save(), name)));
    return seeds;
}

std::vector<Bytes> films_seeds() {
    return {bytes_of("20 0 0 0 0\n10 257 1 65536 -65536\n30 1568 0 0 0\n40 2305 1 0 4000\nhash 1\nhash 2\n")};
}

}  // namespace talus::fuzz

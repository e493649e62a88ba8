#include "Files/Physics/PhysicsTable.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "Core/Error.h"
#include "Core/Lexer.h"
#include "Core/Limits.h"
#include "Core/Text.h"
#include "Files/Physics/PhysicsFields.h"
#include "Files/Physics/PhysicsFlags.h"
#include "Files/Physics/PhysicsNames.h"
#include "Platform/NameMatching.h"

namespace talus {
namespace {

namespace words = physics_names;

constexpr std::string_view table_version = "1";
/// Limit for each kind of record, since names are searched linearly.
constexpr Index max_entries = 4096;
constexpr auto kind_names = std::to_array<std::string_view>({"effect", "projectile", "monster", "weapon"});

struct TableEntry {
    /// A `usual` entry sets the defaults for later records of its kind, and is not a record itself.
    bool is_usual = false;
    int line = 0;
    PhysicsFields fields;
    /// For a `change` entry, the earlier record that it alters.
    Index changed = none;
};

/// The entries and names of one kind of record.
struct Section {
    std::vector<TableEntry> entries;
    std::vector<std::string_view> names;
};

/// One Section for each of `kind_names`.
struct Sections {
    std::array<Section, kind_names.size()> all;
    bool starts_from_base = false;

    PhysicsFields::Names effects() const { return all[0].names; }
    PhysicsFields::Names projectiles() const { return all[1].names; }
};

Section& section_for(std::string_view word, const SourceLocation& place, Sections& sections) {
    const Index kind = find_in_any_case(word, kind_names);
    if (kind == none) {
        throw InputError(place, fmt::format("\"{}\" starts no record", excerpt(word)),
                         fmt::format("Start with {}.", list_of_choices(kind_names)));
    }
    Section& section = sections.all[kind];
    if (count_of(section.entries) == max_entries)
        throw LimitError(place, fmt::format("the table has more than {} {} records", max_entries, word),
                         "Remove some.");
    return section;
}

/// Consumes `change KIND NAME` from the front of a line.
TableEntry& start_change(std::vector<std::string_view>& line, const SourceLocation& place, Sections& sections) {
    if (line.size() < 3) throw InputError(place, "this changes no record", "Write \"change KIND NAME\".");
    Section& section = section_for(line[1], place, sections);
    const Index changed = find_in_any_case(line[2], section.names);
    if (changed == none) {
        throw InputError(place, fmt::format("there is no {} called \"{}\" to change", line[1], excerpt(line[2])),
                         section.names.empty()
                             ? "To start from the standard physics, make a change the first record."
                             : fmt::format("Did you mean {}?", closest_name(line[2], section.names)));
    }
    line.erase(line.begin(), line.begin() + 3);
    return section.entries.emplace_back(TableEntry{false, place.line, PhysicsFields(place.file), changed});
}

/// Consumes `KIND NUMBER NAME` or `KIND usual` from the front of a line.
TableEntry& start_entry(std::vector<std::string_view>& line, const SourceLocation& place, Sections& sections) {
    Section& section = section_for(line.front(), place, sections);
    const bool is_usual = line.size() > 1 && lower_case(line[1]) == "usual";
    if (!is_usual) {
        if (line.size() < 3 || parse_integer(line[1]) != count_of(section.names) ||
            line[2].find('=') != std::string_view::npos) {
            throw InputError(
                place, "this record's number or name is wrong",
                fmt::format("Records run in order: write \"{} {} NAME\".", line.front(), section.names.size()));
        }
        if (std::ranges::find(section.names, line[2]) != section.names.end())
            throw InputError(place, fmt::format("two records are called {}", excerpt(line[2])), "Rename one.");
        section.names.push_back(line[2]);
    }
    line.erase(line.begin(), line.begin() + (is_usual ? 2 : 3));
    return section.entries.emplace_back(TableEntry{is_usual, place.line, PhysicsFields(place.file)});
}

/// A table's lists of names, in the order of `kind_names`.
template <typename Table>
auto names_in(Table& table) {
    return std::array{&table.effect_names, &table.projectile_names, &table.monster_names, &table.weapon_names};
}

Sections split_into_records(const std::string& file, std::string_view text, const PhysicsTable& base) {
    Sections sections;
    TableEntry* entry = nullptr;
    Lexer lexer(file, text);
    if (!lexer.next() || lexer.words().size() != 2 || lower_case(lexer.words()[0]) != "physics" ||
        lexer.words()[1] != table_version) {
        lexer.fail(fmt::format("this is not version {} of a physics table", table_version),
                   fmt::format("Start it with \"physics {}\", or use a newer Talus.", table_version));
    }
    while (lexer.next()) {
        const SourceLocation& place = lexer.place();
        std::vector<std::string_view> line = lexer.words();
        const bool is_change = lower_case(line.front()) == "change";
        if (is_change && entry == nullptr) {
            sections.starts_from_base = true;
            for (Index kind = 0; kind < count_of(kind_names); ++kind)
                sections.all[kind].names.assign(names_in(base)[kind]->begin(), names_in(base)[kind]->end());
        }
        if (entry == nullptr || line.front().find('=') == std::string_view::npos)
            entry = &(is_change ? start_change : start_entry)(line, place, sections);
        for (const std::string_view word : line) entry->fields.add(word, place.line);
    }
    return sections;
}

void read_damage(PhysicsFields& in, DamageDefinition& damage) {
    in.named("type", words::damage_types, damage.type).flags("flags", words::damage_flags, damage.flags);
    in.whole("base", damage.base).whole("spread", damage.spread).fraction("scale", damage.scale);
}

void read_attack(PhysicsFields& in, const Sections& sections, MonsterAttack& attack) {
    in.named("projectile", sections.projectiles(), attack.projectile).whole("repeats", attack.repetitions);
    in.whole("error", attack.error).whole("range", attack.range).whole("sequence", attack.sequence);
    in.whole("forward", attack.muzzle_forward).whole("right", attack.muzzle_right).whole("up", attack.muzzle_up);
}

void read_trigger(PhysicsFields& in, const Sections& sections, WeaponTrigger& t) {
    in.whole("rounds", t.rounds_per_magazine).named("ammunition", words::items, t.ammunition);
    in.whole("ticks", t.ticks_per_round).whole("recovery", t.recovery_ticks).whole("charging", t.charging_ticks);
    in.whole("firing_sound", t.firing_sound).whole("click_sound", t.click_sound);
    in.whole("charging_sound", t.charging_sound).whole("casing_sound", t.casing_sound);
    in.whole("reloading_sound", t.reloading_sound).whole("charged_sound", t.charged_sound);
    in.named("projectile", sections.projectiles(), t.projectile).whole("error", t.error).whole("recoil", t.recoil);
    in.whole("right", t.muzzle_right).whole("up", t.muzzle_up).whole("casing", t.casing);
    in.whole("burst", t.projectiles_per_shot);
}

void read_record(PhysicsFields& in, const Sections& /*sections*/, EffectType& effect) {
    in.collection("collection", effect.collection_code).whole("sequence", effect.sequence);
    in.fraction("pitch", effect.sound_pitch).flags("flags", effect_flag_names, effect.flags);
    in.whole("delay", effect.longest_delay_ticks).whole("delayed_sound", effect.delayed_sound);
}

void read_record(PhysicsFields& in, const Sections& sections, ProjectileType& p) {
    in.collection("collection", p.collection_code).whole("sequence", p.sequence);
    in.named("impact", sections.effects(), p.impact_effect).whole("splash", p.splash_size);
    in.named("trail", sections.effects(), p.contrail_effect).whole("puff_ticks", p.ticks_between_contrails);
    in.whole("puffs", p.max_contrails).named("in_liquid", sections.projectiles(), p.type_in_media);
    in.whole("radius", p.radius).whole("blast_radius", p.blast_radius).whole("speed", p.speed);
    in.whole("range", p.range).flags("flags", projectile_flag_names, p.flags).fraction("pitch", p.sound_pitch);
    in.whole("fly_by_sound", p.fly_by_sound).whole("bounce_sound", p.bounce_sound);
    read_damage(in.group("damage."), p.damage);
}

void read_record(PhysicsFields& in, const Sections& sections, MonsterType& m) {
    in.collection("collection", m.collection_code).whole("health", m.health);
    in.flags("flags", monster_flag_names, m.flags).flags("immune", words::damage_types, m.immunities);
    in.flags("weak", words::damage_types, m.weaknesses).flags("class", words::monster_classes, m.monster_class);
    in.flags("friends", words::monster_classes, m.friends).flags("enemies", words::monster_classes, m.enemies);
    in.named("drops", words::items, m.dropped_item).whole("radius", m.radius).whole("height", m.height);
    in.whole("hover", m.hover_height).whole("step_down", m.min_ledge_delta).whole("step_up", m.max_ledge_delta);
    in.fraction("knock_back", m.knock_back_scale).named("when_shot", sections.effects(), m.shot_effect);
    in.named("when_struck", sections.effects(), m.melee_impact_effect);
    in.named("trail", sections.effects(), m.contrail_effect).whole("persistence", m.intelligence);
    in.whole("view_across", m.half_visual_arc).whole("view_up", m.half_vertical_visual_arc);
    in.whole("sight", m.visual_range).whole("dark_sight", m.dark_visual_range).whole("speed", m.speed);
    in.whole("gravity", m.gravity).whole("fall_speed", m.terminal_speed).whole("door_mask", m.door_retry_mask);
    in.whole("blast_radius", m.blast_radius).whole("attack_ticks", m.ticks_between_attacks);

    MonsterSequences& shown = m.sequences;
    in.whole("flinching", shown.flinching).whole("standing", shown.standing).whole("moving", shown.moving);
    in.whole("dying_hard", shown.dying_hard).whole("dying_soft", shown.dying_soft);
    in.whole("dead_hard", shown.dead_hard).whole("dead_soft", shown.dead_soft);
    in.whole("arriving", shown.teleporting_in).whole("leaving", shown.teleporting_out);

    MonsterSounds& heard = m.sounds;
    in.group("sound.").fraction("pitch", heard.pitch).whole("waking", heard.waking);
    in.whole("woken", heard.friendly_activation).whole("all_clear", heard.all_clear).whole("kill", heard.kill);
    in.whole("apology", heard.apology).whole("friendly_fire", heard.friendly_fire).whole("burning", heard.burning);
    in.whole("chatter", heard.chatter).whole("chatter_mask", heard.chatter_mask);

    read_damage(in.group("blast."), m.blast_damage);
    read_attack(in.group("melee."), sections, m.melee);
    read_attack(in.group("ranged."), sections, m.ranged);
}

void read_record(PhysicsFields& in, const Sections& sections, WeaponType& w) {
    int weapon_class = static_cast<int>(w.weapon_class);
    in.named("item", words::items, w.item).named("class", words::weapon_classes, weapon_class);
    w.weapon_class = static_cast<WeaponClass>(weapon_class);
    in.flags("flags", weapon_flag_names, w.flags).fraction("flash", w.flash_intensity);
    in.whole("flash_ticks", w.flash_ticks).fraction("height", w.idle_height).fraction("bob", w.bob);
    in.fraction("kick", w.kick).fraction("reload_height", w.reload_drop).fraction("across", w.idle_width);
    in.fraction("sway", w.sway).collection("collection", w.collection_code).whole("idle", w.idle_sequence);
    in.whole("firing", w.firing_sequence).whole("reloading", w.reloading_sequence);
    in.whole("charging", w.charging_sequence).whole("charged", w.charged_sequence);
    in.whole("raising_ticks", w.raising_ticks).whole("waiting_ticks", w.ticks_before_reloading);
    in.whole("loading_ticks", w.loading_ticks).whole("finishing_ticks", w.finishing_ticks);
    read_trigger(in.group("first."), sections, w.triggers[0]);
    read_trigger(in.group("second."), sections, w.triggers[1]);
}

template <typename Record>
void read_section(const std::string& file, Sections& sections, int kind, std::vector<Record>& records,
                  Record usual = {}) {
    for (TableEntry& entry : sections.all[kind].entries) {
        Index model = entry.changed;
        entry.fields.named("like", sections.all[kind].names, model);
        if (model >= count_of(records))
            throw InputError({file, entry.line}, "like= names no earlier record",
                             "Name one that stands above this.");
        Record record = model == none ? usual : records[model];
        read_record(entry.fields, sections, record);
        entry.fields.finish();
        if (entry.changed != none) {
            records[entry.changed] = record;
        } else {
            (entry.is_usual ? usual : records.emplace_back()) = record;
        }
    }
}

}  // namespace

bool is_physics_table(std::string_view text) {
    Lexer lexer("", text);
    return lexer.next() && lower_case(lexer.words().front()) == "physics";
}

PhysicsTable parse_physics_table(const std::string& file, std::string_view text, const PhysicsTable& base) {
    Sections sections = split_into_records(file, text, base);
    PhysicsTable table = sections.starts_from_base ? base : PhysicsTable{};
    read_section(file, sections, 0, table.physics.effects);
    read_section(file, sections, 1, table.physics.projectiles, ProjectileType{.type_in_media = none});
    read_section(file, sections, 2, table.physics.monsters);
    read_section(file, sections, 3, table.physics.weapons);
    for (Index kind = 0; kind < count_of(kind_names); ++kind)
        names_in(table)[kind]->assign(sections.all[kind].names.begin(), sections.all[kind].names.end());
    return table;
}

}  // namespace talus

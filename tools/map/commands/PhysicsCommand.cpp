#include "Core/Limits.h"
#include "Files/Physics/PhysicsRecords.h"
#include "Files/Physics/PhysicsTable.h"
#include "Files/Physics/StandardPhysics.h"
#include "Platform/Disk.h"
#include "Platform/Encoding.h"
#include "Platform/SafeWrite.h"
#include "map/Commands.h"

namespace talus {
namespace {

struct PhysicsArguments {
    std::string table;
    std::string output;
};

int run_physics(const PhysicsArguments& given) {
    check_output_paths({given.output}, {given.table}, "Give -o another name, such as Physics.phyA.");
    const Bytes text = read_file(given.table);
    check_size_limit(given.table, text.size(), max_text_size);
    const PhysicsTable table = parse_physics_table(given.table, decode_text(text), standard_physics_table());
    const Bytes file =
        encode_physics(file_name_of(without_extension(given.output)), fill_from_standard_physics(table.physics));
    write_files({{given.output, file}});
    return exit_done;
}

}  // namespace

void define_physics(Subcommand& command) {
    auto& given = command.arguments<PhysicsArguments>();
    command.text("table", "", given.table, "Physics as text: whole, or as changes to the standard").required();
    command.text("-o,--output", "OUT", given.output, "The physics file to write").required();
    command.footer("Example: talus-map physics Campaign.physics -o Physics.phyA");
    command.action([&given](Warnings&) { return run_physics(given); });
}

}  // namespace talus

#include "Core/Limits.h"
#include "Files/Physics/PhysicsTable.h"
#include "Files/Physics/PhysicsWriter.h"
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

int compile_physics(const PhysicsArguments& arguments) {
    check_output_paths({arguments.output}, {arguments.table}, "Give -o another name, such as Physics.phyA.");
    const Bytes text = read_file(arguments.table);
    check_size_limit(arguments.table, text.size(), max_text_size);
    const PhysicsTable table = parse_physics_table(arguments.table, decode_text(text), standard_physics_table());
    const Bytes file = encode_physics(file_name_of(without_extension(arguments.output)),
                                      fill_from_standard_physics(table.physics));
    write_files({{arguments.output, file}});
    return exit_done;
}

}  // namespace

void define_physics(Subcommand& command) {
    auto& arguments = command.arguments<PhysicsArguments>();
    command.text("table", "", arguments.table, "Physics as text: whole, or as changes to the standard").required();
    command.text("-o,--output", "OUT", arguments.output, "The physics file to write").required();
    command.footer("Example: talus-map physics Campaign.physics -o Physics.phyA");
    command.action([&arguments](Warnings&) { return compile_physics(arguments); });
}

}  // namespace talus

#include "Files/Disk.h"
#include "Files/Encoding.h"
#include "Files/Limits.h"
#include "Files/PhysicsTable.h"
#include "Files/PhysicsWriter.h"
#include "Files/StandardPhysics.h"
#include "Files/Writing.h"
#include "map/Commands.h"

namespace talus {
namespace {

struct Arguments {
    std::string table;
    std::string output;
};

int compile_physics(const Arguments& arguments) {
    refuse_to_overwrite({arguments.output}, {arguments.table}, "Give -o another name, such as Physics.phyA.");
    const Bytes text = read_file(arguments.table);
    limit_size(arguments.table, text.size(), largest_text);
    const PhysicsTable table = parse_physics_table(arguments.table, decode_text(text), standard_physics_table());
    const Bytes file =
        encode_physics(file_name_of(without_extension(arguments.output)), over_standard_physics(table.physics));
    write_files({{arguments.output, file}});
    return exit_done;
}

}  // namespace

void describe_physics(Subcommand& command) {
    auto& arguments = command.arguments<Arguments>();
    command.text("table", "", arguments.table, "Physics as text: whole, or as changes to the standard").required();
    command.text("-o,--output", "OUT", arguments.output, "The physics file to write").required();
    command.footer("Example: talus-map physics Campaign.physics -o Physics.phyA");
    command.runs([&arguments](Warnings&) { return compile_physics(arguments); });
}

}  // namespace talus

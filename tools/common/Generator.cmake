# Every build compiles and runs the generators of art and sound, so they get options for speed. None changes a result.
function(talus_optimise_generator target)
    if(NOT MSVC)
        # Debug builds would run many times slower, and -O3 costs more time to compile than it saves.
        target_compile_options(${target} PRIVATE -O2)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12)
        target_compile_options(${target} PRIVATE -fno-math-errno -fno-trapping-math -fvect-cost-model=dynamic -fpeel-loops)
        # The generators are not installed, so they may use this machine's vector instructions.
        if(NOT CMAKE_CROSSCOMPILING AND EXISTS /proc/cpuinfo)
            file(STRINGS /proc/cpuinfo has_avx2 REGEX " avx2" LIMIT_COUNT 1)
            if(has_avx2)
                target_compile_options(${target} PRIVATE -mavx2 -mmove-max=256 -mstore-max=256)
            endif()
        endif()
    endif()
endfunction()

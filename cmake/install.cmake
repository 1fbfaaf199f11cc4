# Installs headoff::core and headoff::c for find_package(headoff). They depend on nothing once built.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(headers "${CMAKE_INSTALL_INCLUDEDIR}/headoff")
set(package "${CMAKE_INSTALL_LIBDIR}/cmake/headoff")

set_target_properties(headoff_core PROPERTIES EXPORT_NAME core)
install(TARGETS headoff_core EXPORT headoff INCLUDES DESTINATION "${headers}")
if(TARGET headoff_c)
  install(TARGETS headoff_c EXPORT headoff INCLUDES DESTINATION "${headers}")
endif()
install(DIRECTORY core/include/ DESTINATION "${headers}" MESSAGE_NEVER)
install(EXPORT headoff NAMESPACE headoff:: FILE headoff-config.cmake DESTINATION "${package}")

write_basic_package_version_file(headoff-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES "${PROJECT_BINARY_DIR}/headoff-config-version.cmake" DESTINATION "${package}")

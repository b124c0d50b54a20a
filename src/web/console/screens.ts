import * as icons from 'lucide-react';
import { m } from '../shared/messages.ts';
import type { Screen } from './app/screen.ts';

/** Every screen, in the order of the menu. */
export const SCREENS: Screen[] = [
  // Teaching
  {
    path: '/meetings/$id',
    access: 'anyone',
    load: async () => (await import('./features/teaching/meeting-screen.tsx')).MeetingScreen,
  },
  {
    path: '/teach',
    access: 'teacher',
    menu: { label: m.teaching_my_lessons, icon: icons.CalendarDays, section: 'teaching' },
    load: async () => (await import('./features/teaching/week-screen.tsx')).WeekScreen,
  },
  {
    path: '/pupils',
    access: 'teacher',
    menu: { label: m.pupils_title, icon: icons.Smile, section: 'teaching' },
    load: async () => (await import('./features/pupils/pupils-screen.tsx')).PupilsScreen,
  },
  {
    path: '/pupils/$id',
    access: 'anyone',
    load: async () => (await import('./features/pupils/pupil-screen.tsx')).PupilScreen,
  },
  {
    path: '/availability',
    access: 'teacher',
    menu: { label: m.teaching_availability, icon: icons.CalendarClock, section: 'teaching' },
    load: async () => (await import('./features/teaching/availability-screen.tsx')).AvailabilityScreen,
  },
  {
    path: '/my-pay',
    access: 'teacher',
    menu: { label: m.pay_mine, icon: icons.Wallet, section: 'teaching' },
    load: async () => (await import('./features/pay/statement-screen.tsx')).StatementScreen,
  },
  {
    path: '/profile',
    access: 'teacher',
    menu: { label: m.catalog_profile, icon: icons.CircleUser, section: 'teaching' },
    load: async () => (await import('./features/catalog/profile-screen.tsx')).ProfileScreen,
  },
  {
    path: '/teachers/$id/week',
    access: 'staff',
    load: async () => (await import('./features/teaching/week-screen.tsx')).WeekScreen,
  },
  {
    path: '/teachers/$id/availability',
    access: 'staff',
    load: async () => (await import('./features/teaching/availability-screen.tsx')).AvailabilityScreen,
  },

  // Day to day
  {
    path: '/today',
    access: 'staff',
    menu: { label: m.today_title, icon: icons.ListChecks, section: 'daily' },
    load: async () => (await import('./features/today/today-screen.tsx')).TodayScreen,
  },
  {
    path: '/timetable',
    access: 'staff',
    menu: { label: m.timetable_title, icon: icons.CalendarRange, section: 'daily' },
    load: async () => (await import('./features/timetable/timetable-screen.tsx')).TimetableScreen,
  },
  {
    path: '/families',
    access: 'staff',
    menu: { label: m.families_title, icon: icons.Users, section: 'daily' },
    load: async () => (await import('./features/families/families-screen.tsx')).FamiliesScreen,
  },
  {
    path: '/families/$id',
    access: 'staff',
    load: async () => (await import('./features/families/family-screen.tsx')).FamilyScreen,
  },
  {
    path: '/announcements',
    access: 'staff',
    menu: { label: m.announce_menu, icon: icons.Megaphone, section: 'daily' },
    load: async () => (await import('./features/announcements/announcements-screen.tsx')).AnnouncementsScreen,
  },
  {
    path: '/announcements/new',
    access: 'staff',
    load: async () => (await import('./features/announcements/new-announcement-screen.tsx')).NewAnnouncementScreen,
  },
  {
    path: '/announcements/$id',
    access: 'staff',
    load: async () => (await import('./features/announcements/announcement-screen.tsx')).AnnouncementScreen,
  },
  {
    path: '/refunds',
    access: 'staff',
    menu: { label: m.refunds_title, icon: icons.Undo2, section: 'daily' },
    load: async () => (await import('./features/refunds/refunds-screen.tsx')).RefundsScreen,
  },
  {
    path: '/homework',
    access: 'anyone',
    menu: { label: m.homework_title, icon: icons.NotebookPen, section: 'daily' },
    load: async () => (await import('./features/homework/queue-screen.tsx')).QueueScreen,
  },

  // Catalog
  {
    path: '/courses',
    access: 'staff',
    menu: { label: m.catalog_courses, icon: icons.BookOpen, section: 'catalog' },
    load: async () => (await import('./features/catalog/courses-screen.tsx')).CoursesScreen,
  },
  {
    path: '/courses/$id',
    access: 'staff',
    load: async () => (await import('./features/catalog/course-screen.tsx')).CourseScreen,
  },
  {
    path: '/teachers',
    access: 'staff',
    menu: { label: m.catalog_teachers, icon: icons.GraduationCap, section: 'catalog' },
    load: async () => (await import('./features/catalog/teachers-screen.tsx')).TeachersScreen,
  },
  {
    path: '/teachers/$id',
    access: 'staff',
    load: async () => (await import('./features/catalog/teacher-screen.tsx')).TeacherScreen,
  },
  {
    path: '/groups',
    access: 'staff',
    menu: { label: m.catalog_groups, icon: icons.Shapes, section: 'catalog' },
    load: async () => (await import('./features/catalog/groups-screen.tsx')).GroupsScreen,
  },
  {
    path: '/groups/$id',
    access: 'staff',
    load: async () => (await import('./features/catalog/group-screen.tsx')).GroupScreen,
  },

  // The school
  {
    path: '/pay',
    access: 'owner',
    menu: { label: m.pay_title, icon: icons.Wallet, section: 'school' },
    load: async () => (await import('./features/pay/pay-screen.tsx')).PayScreen,
  },
  {
    path: '/pay/$id',
    access: 'owner',
    load: async () => (await import('./features/pay/statement-screen.tsx')).StatementScreen,
  },
  {
    path: '/closures',
    access: 'staff',
    menu: { label: m.school_closures, icon: icons.CalendarOff, section: 'school' },
    load: async () => (await import('./features/closures/closures-screen.tsx')).ClosuresScreen,
  },
  {
    path: '/books',
    access: 'staff',
    menu: { label: m.books_title, icon: icons.ChartColumn, section: 'school' },
    load: async () => (await import('./features/books/monthly-screen.tsx')).MonthlyScreen,
  },
  {
    path: '/books/payments',
    access: 'staff',
    load: async () => (await import('./features/books/payments-screen.tsx')).PaymentsScreen,
  },
  // `/report` is the former address, kept for bookmarks.
  ...['/books/report', '/report'].map((path): Screen => ({
    path,
    access: 'staff',
    load: async () => (await import('./features/report/report-screen.tsx')).ReportScreen,
  })),
  {
    path: '/prices',
    access: 'owner',
    menu: { label: m.school_prices, icon: icons.CreditCard, section: 'school' },
    load: async () => (await import('./features/prices/prices-screen.tsx')).PricesScreen,
  },
  {
    path: '/home',
    access: 'owner',
    menu: { label: m.sections_home_page, icon: icons.LayoutTemplate, section: 'school' },
    load: async () => (await import('./features/home/home-screen.tsx')).HomeScreen,
  },
  {
    path: '/staff',
    access: 'owner',
    menu: { label: m.school_staff, icon: icons.KeyRound, section: 'school' },
    load: async () => (await import('./features/staff/staff-screen.tsx')).StaffScreen,
  },
  {
    path: '/settings',
    access: 'owner',
    menu: { label: m.school_settings, icon: icons.Settings, section: 'school' },
    load: async () => (await import('./features/settings/settings-screen.tsx')).SettingsScreen,
  },

  // Moving in
  {
    path: '/import',
    access: 'owner',
    menu: { label: m.import_menu, icon: icons.FileUp, section: 'school' },
    load: async () => (await import('./features/import/import-screen.tsx')).ImportScreen,
  },
];

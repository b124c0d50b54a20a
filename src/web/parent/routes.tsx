import {
  createRootRoute,
  createRoute,
  createRouter,
  lazyRouteComponent as lazy,
  redirect,
  type ParsedLocation,
} from '@tanstack/react-router';
import { CrashScreen } from './app/crash-screen.tsx';
import { anyone, loggedIn, notHalfSignedUp, parent, visitor, type Guard } from './app/guards.ts';
import { Home, openHome } from './app/home.tsx';
import { keeps, parseSearch, stringifySearch } from './app/search-params.ts';
import { Shell } from './app/shell.tsx';
import type { TabName } from './app/tab-bar.tsx';
import { openSchedule } from './features/schedule/open-schedule.ts';

const root = createRootRoute({ component: Shell });

interface Screen {
  getParentRoute: () => typeof root;
  beforeLoad: (context: { location: ParsedLocation }) => void;
  staticData: { name: string; tab?: TabName };
}

function screen(name: string, guard: Guard, tab?: TabName): Screen {
  return {
    getParentRoute: () => root,
    beforeLoad: ({ location }) => {
      guard(name, location);
    },
    staticData: { name, tab },
  };
}

// Not written inside `addChildren`, where every path and parameter would be inferred as `any`.
const routes = [
  createRoute({
    getParentRoute: () => root,
    path: '/',
    beforeLoad() {
      throw redirect({ to: '/home/{-$promoteCode}', replace: true });
    },
  }),
  // The school's home stays in the entry bundle: fetching it lazily would cost a round trip.
  createRoute({
    ...screen('home', anyone, 'home'),
    path: '/home/{-$promoteCode}',
    loader: openHome,
    component: Home,
  }),
  createRoute({
    ...screen('school', anyone),
    path: '/school',
    component: lazy(() => import('./features/home/school-screen.tsx'), 'SchoolScreen'),
  }),
  createRoute({
    ...screen('homePreview', anyone),
    path: '/homePreview',
    component: lazy(() => import('./features/home/home-preview-screen.tsx'), 'HomePreviewScreen'),
  }),
  createRoute({
    ...screen('featuredCourse', anyone),
    path: '/featuredCourse/$id',
    component: lazy(() => import('./features/courses/featured-course-screen.tsx'), 'FeaturedCourseScreen'),
  }),
  createRoute({
    ...screen('featuredTeacher', anyone),
    path: '/featuredTeacher/$id',
    component: lazy(() => import('./features/booking/featured-teacher-screen.tsx'), 'FeaturedTeacherScreen'),
  }),
  createRoute({
    ...screen('auth', visitor),
    path: '/auth/{-$to}',
    validateSearch: keeps('redirect', 'tab'),
    component: lazy(() => import('./features/auth/auth-screen.tsx'), 'AuthScreen'),
  }),
  createRoute({
    getParentRoute: () => root,
    path: '/wechat',
    async beforeLoad({ search }) {
      const { finishVisit } = await import('./app/back-from-wechat.ts');
      throw redirect({ href: await finishVisit(search), replace: true });
    },
  }),
  createRoute({
    ...screen('supplement', loggedIn),
    path: '/supplement',
    validateSearch: keeps('redirect'),
    component: lazy(() => import('./features/students/supplement-screen.tsx'), 'SupplementScreen'),
  }),
  createRoute({
    ...screen('welcome', parent),
    path: '/welcome',
    validateSearch: keeps('redirect'),
    component: lazy(() => import('./features/students/welcome-screen.tsx'), 'WelcomeScreen'),
  }),
  createRoute({
    ...screen('courses', parent, 'courses'),
    path: '/courses',
    validateSearch: keeps('subject'),
    component: lazy(() => import('./features/courses/courses-screen.tsx'), 'CoursesScreen'),
  }),
  createRoute({
    ...screen('course', parent),
    path: '/course/$id',
    validateSearch: keeps('tab'),
    component: lazy(() => import('./features/courses/course-screen.tsx'), 'CourseScreen'),
  }),
  createRoute({
    ...screen('enrolled', parent),
    path: '/enrolled/$enrollmentId',
    component: lazy(() => import('./features/enrollments/enrolled-screen.tsx'), 'EnrolledScreen'),
  }),
  createRoute({
    ...screen('enrollments', parent, 'me'),
    path: '/enrollments',
    validateSearch: keeps('studentId', 'status'),
    component: lazy(() => import('./features/enrollments/enrollments-screen.tsx'), 'EnrollmentsScreen'),
  }),
  createRoute({
    ...screen('arrange', parent),
    path: '/arrange/$enrollmentId',
    validateSearch: keeps('country', 'accent', 'level', 'days', 'from', 'until'),
    component: lazy(() => import('./features/booking/arrange-screen.tsx'), 'ArrangeScreen'),
  }),
  createRoute({
    ...screen('teacher', parent),
    path: '/teacher/$id/$enrollmentId',
    validateSearch: keeps('tab', 'day'),
    component: lazy(() => import('./features/booking/teacher-screen.tsx'), 'TeacherScreen'),
  }),
  createRoute({
    ...screen('schedule', parent, 'schedule'),
    path: '/schedule',
    validateSearch: keeps('date'),
    loader: ({ location }) => openSchedule(parseSearch(location.searchStr).date),
    component: lazy(() => import('./features/schedule/schedule-screen.tsx'), 'ScheduleScreen'),
  }),
  createRoute({
    ...screen('arrangements', parent),
    path: '/arrangements',
    validateSearch: keeps('status', 'cancelReason'),
    component: lazy(() => import('./features/schedule/arrangements-screen.tsx'), 'ArrangementsScreen'),
  }),
  createRoute({
    ...screen('arrangement', parent),
    path: '/arrangement/$id',
    validateSearch: keeps('tab'),
    component: lazy(() => import('./features/schedule/arrangement-screen.tsx'), 'ArrangementScreen'),
  }),
  createRoute({
    ...screen('move', parent),
    path: '/move/$id',
    validateSearch: keeps('time'),
    component: lazy(() => import('./features/schedule/move-screen.tsx'), 'MoveScreen'),
  }),
  createRoute({
    ...screen('extra', parent),
    path: '/extra/$enrollmentId',
    validateSearch: keeps('teacher', 'time'),
    component: lazy(() => import('./features/schedule/extra-screen.tsx'), 'ExtraScreen'),
  }),
  createRoute({
    ...screen('leave', parent),
    path: '/leave',
    component: lazy(() => import('./features/leave/leave-screen.tsx'), 'LeaveScreen'),
  }),
  createRoute({
    ...screen('waitlist', parent),
    path: '/waitlist',
    component: lazy(() => import('./features/waitlists/waitlist-screen.tsx'), 'WaitlistScreen'),
  }),
  createRoute({
    ...screen('progress', parent),
    path: '/progress/$enrollmentId',
    validateSearch: keeps('tab'),
    component: lazy(() => import('./features/enrollments/progress-screen.tsx'), 'ProgressScreen'),
  }),
  createRoute({
    ...screen('reviewArrangement', parent),
    path: '/reviewArrangement/$arrangementId',
    component: lazy(() => import('./features/schedule/review-screen.tsx'), 'ReviewScreen'),
  }),
  createRoute({
    ...screen('me', parent, 'me'),
    path: '/me',
    component: lazy(() => import('./features/account/me-screen.tsx'), 'MeScreen'),
  }),
  createRoute({
    ...screen('profile', parent),
    path: '/profile/$id',
    component: lazy(() => import('./features/account/profile-screen.tsx'), 'ProfileScreen'),
  }),
  createRoute({
    ...screen('security', parent),
    path: '/security',
    component: lazy(() => import('./features/auth/security-screen.tsx'), 'SecurityScreen'),
  }),
  createRoute({
    ...screen('pair', parent),
    path: '/pair',
    component: lazy(() => import('./features/auth/pair-screen.tsx'), 'PairScreen'),
  }),
  // The learning center is another bundle. A login that began there leads back to it.
  createRoute({
    getParentRoute: () => root,
    path: '/learn/$',
    beforeLoad({ location }) {
      throw redirect({ href: location.href, reloadDocument: true, replace: true });
    },
  }),
  createRoute({
    ...screen('linkedAccounts', parent),
    path: '/linkedAccounts',
    component: lazy(() => import('./features/account/linked-accounts-screen.tsx'), 'LinkedAccountsScreen'),
  }),
  createRoute({
    ...screen('settings', parent),
    path: '/settings',
    component: lazy(() => import('./features/account/settings-screen.tsx'), 'SettingsScreen'),
  }),
  createRoute({
    ...screen('notices', parent),
    path: '/notices',
    component: lazy(() => import('./features/notices/notices-screen.tsx'), 'NoticesScreen'),
  }),
  createRoute({
    ...screen('noticeSettings', parent),
    path: '/noticeSettings',
    component: lazy(() => import('./features/notices/notice-settings-screen.tsx'), 'NoticeSettingsScreen'),
  }),
  createRoute({
    ...screen('unsubscribe', anyone),
    path: '/unsubscribe',
    validateSearch: keeps('key'),
    component: lazy(() => import('./features/notices/unsubscribe-screen.tsx'), 'UnsubscribeScreen'),
  }),
  createRoute({
    ...screen('calendar', parent),
    path: '/calendar',
    component: lazy(() => import('./features/notices/calendar-screen.tsx'), 'CalendarScreen'),
  }),
  createRoute({
    ...screen('students', parent),
    path: '/students',
    component: lazy(() => import('./features/students/students-screen.tsx'), 'StudentsScreen'),
  }),
  createRoute({
    ...screen('studentProfile', parent),
    path: '/student/profile/$id',
    validateSearch: keeps('tab'),
    component: lazy(() => import('./features/students/student-profile-screen.tsx'), 'StudentProfileScreen'),
  }),
  createRoute({
    ...screen('createStudent', parent),
    path: '/createStudent',
    component: lazy(() => import('./features/students/create-student-screen.tsx'), 'CreateStudentScreen'),
  }),
  createRoute({
    ...screen('invite', parent),
    path: '/invite',
    component: lazy(() => import('./features/referrals/invite-screen.tsx'), 'InviteScreen'),
  }),
  createRoute({
    ...screen('recommendations', parent),
    path: '/recommendations',
    validateSearch: keeps('status'),
    component: lazy(() => import('./features/referrals/recommendations-screen.tsx'), 'RecommendationsScreen'),
  }),
  createRoute({
    ...screen('coupons', parent),
    path: '/coupons',
    validateSearch: keeps('status'),
    component: lazy(() => import('./features/wallet/coupons-screen.tsx'), 'CouponsScreen'),
  }),
  createRoute({
    ...screen('recharges', parent),
    path: '/recharges',
    validateSearch: keeps('status', 'type'),
    component: lazy(() => import('./features/wallet/recharges-screen.tsx'), 'RechargesScreen'),
  }),
  createRoute({
    ...screen('recharge', notHalfSignedUp),
    path: '/recharge',
    validateSearch: keeps('redirect', 'card', 'resume'),
    component: lazy(() => import('./features/wallet/recharge-screen.tsx'), 'RechargeScreen'),
  }),
  createRoute({
    ...screen('recharged', notHalfSignedUp),
    path: '/recharged/$rechargeId',
    component: lazy(() => import('./features/wallet/recharged-screen.tsx'), 'RechargedScreen'),
  }),
  createRoute({
    ...screen('wechatPay', anyone),
    path: '/wechatPay/$rechargeId',
    validateSearch: keeps('started', 'code', 'state'),
    component: lazy(() => import('./features/wallet/wechat-pay/wechat-pay-screen.tsx'), 'WeChatPayScreen'),
  }),
  createRoute({
    ...screen('receipt', parent),
    path: '/receipt/$rechargeId',
    component: lazy(() => import('./features/wallet/receipt-screen.tsx'), 'ReceiptScreen'),
  }),
  createRoute({
    ...screen('refund', parent),
    path: '/refund',
    component: lazy(() => import('./features/refunds/refunds-screen.tsx'), 'RefundsScreen'),
  }),
  createRoute({
    ...screen('data', parent),
    path: '/data',
    component: lazy(() => import('./features/account/data-screen.tsx'), 'DataScreen'),
  }),
  createRoute({
    ...screen('consumes', parent),
    path: '/consumes',
    component: lazy(() => import('./features/wallet/consumes-screen.tsx'), 'ConsumesScreen'),
  }),
  createRoute({
    ...screen('service', parent),
    path: '/service',
    component: lazy(() => import('./features/help/service-screen.tsx'), 'ServiceScreen'),
  }),
  createRoute({
    ...screen('downloadClassroom', anyone),
    path: '/downloadClassroom',
    component: lazy(() => import('./features/help/download-classroom-screen.tsx'), 'DownloadClassroomScreen'),
  }),
  createRoute({
    ...screen('terms', anyone),
    path: '/terms',
    component: lazy(() => import('./features/help/terms-screen.tsx'), 'TermsScreen'),
  }),
  createRoute({
    ...screen('privacy', anyone),
    path: '/privacy',
    component: lazy(() => import('./features/help/privacy-screen.tsx'), 'PrivacyScreen'),
  }),
  createRoute({
    ...screen('feedback', anyone),
    path: '/feedback',
    component: lazy(() => import('./features/help/feedback-screen.tsx'), 'FeedbackScreen'),
  }),
  createRoute({
    ...screen('support', anyone),
    path: '/support',
    component: lazy(() => import('./features/help/support-screen.tsx'), 'SupportScreen'),
  }),
  createRoute({
    ...screen('sandbox', anyone),
    path: '/sandbox/$rechargeId',
    component: lazy(() => import('./features/demo/sandbox-screen.tsx'), 'SandboxScreen'),
  }),
  createRoute({
    ...screen('notFound', anyone),
    path: '$',
    component: lazy(() => import('./features/help/not-found-screen.tsx'), 'NotFoundScreen'),
  }),
];

export const router = createRouter({
  routeTree: root.addChildren(routes),
  parseSearch,
  stringifySearch,
  scrollRestoration: true,
  defaultPreload: 'intent',
  defaultErrorComponent: CrashScreen,
});

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router;
  }
  interface StaticDataRouteOption {
    /** The name that `/auth/{to}` carries. */
    name?: string;
    /** The tab bar shows, with this tab marked. */
    tab?: TabName;
  }
}

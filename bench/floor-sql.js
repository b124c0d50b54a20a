const LESSONS = `
  select a.id, a.status, a.cancel_reason as "cancelReason", a.starts_at, a.ends_at, a.enrollment_id as "enrollmentId",
    a.student_id as "studentId", s.nickname as "studentNickname", s.avatar as "studentAvatar", t.id as "teacherId",
    t.nickname as "teacherNickname", t.avatar as "teacherAvatar", c.id as "courseId", c.name ->> 'en' as "courseName",
    (r.name ->> 'en') || ' · ' || (c.name ->> 'en') as "courseFullName",
    'Lesson ' || l.number || ': ' || (l.name ->> 'en') as "lessonFullName", c.type as "courseType", c.trial,
    case when a.status = 'BOOKED' then t.classroom_url end as "classroomUrl",
    case when a.status = 'BOOKED' then t.passcode end as passcode,
    case when a.status = 'BOOKED' then t.passcode end as password,
    a.cost / 100.0::float as cost, a.charged, a.disputed, a.moved, a.occurrence_teacher_id <> t.id as substitute, a.star,
    t.classroom, a.waived, a.extra_id is not null as extra,
    a.remark, a.recordings, a.rank is not null as reviewed, a.rank, a.feedback
  from arrangements a
  join meetings m on m.id = a.meeting_id
  join teachers t on t.id = m.teacher_id
  join students s on s.id = a.student_id
  join enrollments e on e.id = a.enrollment_id
  join courses c on c.id = e.course_id
  join series r on r.id = c.serie_id
  left join lessons l on l.id = a.lesson_id
  where a.parent_id = $1`;

export const SQL = {
  parent: `select p.id, p.locale, p.zone_id from session_tokens k
    join sessions s on s.id = k.session_id join parents p on p.id = s.parent_id
    where k.hash = $1 and k.kind = 'ACCESS' and k.expires_at > now() and not p.locked`,

  day: `${LESSONS} and a.starts_at >= $2 and a.starts_at < $3 order by a.starts_at, a.id`,

  // The page is picked first. Joined first, all of a family's lessons would be named and then sorted.
  history: `select named.*, (select count(*)::integer from arrangements where parent_id = $1) as total
    from (select id from arrangements where parent_id = $1 order by starts_at desc, id limit $2 offset $3) page,
      lateral (${LESSONS} and a.id = page.id limit 1) named
    order by named.starts_at desc, named.id`,

  teachers: `select t.id, nickname, avatar, level, certified, available, country, accent, review_count as "reviewCount",
      round(2.0 * review_total / greatest(review_count, 1))::float / 2 as rank, rate * credits / 400.0::float as fee,
      rate * credits / 10000.0::float as "feeLessons", country as "displayCountry", t.introduction ->> 'en' as introduction,
      video_url as show, created_at as "createdDateTime", total,
      (select json_agg(json_build_object('name', name ->> 'en', 'photo', photo) order by position)
        from teacher_certificates where teacher_id = t.id) as certificates
    from (
      select *, count(*) over ()::integer as total from teachers join teacher_courses on teacher_id = id
      where course_id = (select course_id from enrollments where id = $1 and parent_id = $4) and available and not archived
      order by created_at desc, id limit $2 offset $3
    ) t join courses c on c.id = t.course_id
    order by created_at desc, t.id`,

  // Once, as it starts: each slot's first time next week, and the weeks between which London's clocks next change.
  calendar: `with monday as (
      select greatest((date_trunc('week', now() at time zone 'Asia/Shanghai') + interval '7 days') at time zone 'Asia/Shanghai',
        now() + interval '12 hours') as begins
    ), times as (
      select slot, (date_trunc('week', begins at time zone 'Europe/London') + slot * interval '30 minutes'
        + week * interval '7 days') at time zone 'Europe/London' as starts_at, begins
      from monday, generate_series(0, 335) slot, generate_series(0, 53) week
    ), steps as (
      select *, lag(starts_at) over (partition by slot order by starts_at) as previous from times where starts_at >= begins
    )
    select min(starts_at) as starts_at,
      min(previous) filter (where starts_at - previous <> interval '168 hours') as last_old,
      min(starts_at) filter (where starts_at - previous <> interval '168 hours') as first_new
    from steps group by slot order by slot`,

  week: `select zone_id, array(select slot::integer from offered_slots where teacher_id = $1) as offered,
      array(select slot::integer from slot_holds where teacher_id = $1) as held,
      array(select slot::integer from weekly_times where teacher_id = $1 and enrollment_id = $2) as own,
      (select json_object_agg(slot, json_build_object('studentNickname', s.nickname, 'courseName', c.name ->> 'en'))
        from weekly_times join enrollments e on e.id = enrollment_id
        join students s on s.id = student_id join courses c on c.id = course_id
        where e.parent_id = $3 and e.id <> $2) as in_the_way
    from teachers where id = $1 and exists (select from enrollments where id = $2 and parent_id = $3)`,

  lockParent: 'select from parents where id = $1 for no key update',
  lockTeacher: 'select from teachers where id = $1 for no key update',

  book: `with booked as (
      insert into weekly_times (teacher_id, slot, duration, enrollment_id, held_until)
      select $1, $2::integer, lesson_duration, e.id, now() + interval '24 hours'
      from enrollments e join courses c on c.id = e.course_id
      where e.id = $3 and e.parent_id = $4 and e.status = 'CREATED'
        and exists (select from teachers join teacher_courses on teacher_id = id where id = $1 and course_id = c.id and available)
        and exists (select from offered_slots where teacher_id = $1 and slot = $2::integer)
        and (select count(*) from weekly_times where enrollment_id = e.id) < 7
        and not exists (select from weekly_times w join enrollments o on o.id = w.enrollment_id
          where o.student_id = e.student_id and w.slot = $2::integer)
      returning id
    )
    insert into slot_holds select $1, $2::integer, id from booked returning slot`,
};
